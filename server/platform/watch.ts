import { second } from '#domain/time.ts';
import type { Services } from './context.ts';

// In case a notification is lost with a connection.
const rereadMs = 3 * second;

/** Yields `read()` now, and again whenever the topic says that something changed, until the signal fires. */
export async function* watch<Value>(
  { events, tasks }: Services,
  topic: string,
  signal: AbortSignal,
  read: () => Promise<Value>,
): AsyncGenerator<Value> {
  const state = { changed: true, resume: (): void => undefined };
  function wake(): void {
    state.changed = true;
    state.resume();
  }
  const stopListening = events.listen(topic, wake);
  const timer = setInterval(wake, rereadMs);
  signal.addEventListener('abort', wake);
  try {
    while (!signal.aborted && !tasks.stopping.aborted) {
      if (state.changed) {
        state.changed = false;
        yield await read();
      } else {
        await new Promise<void>((resolve) => (state.resume = resolve));
      }
    }
  } finally {
    stopListening();
    clearInterval(timer);
    signal.removeEventListener('abort', wake);
  }
}
