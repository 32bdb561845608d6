import { setTimeout as delay } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import type { Listener } from './transport.ts';

/** Up to this many streams, each token is passed on as it comes. */
const fewStreams = 16;
const longestPauseMs = 300;
let streams = 0;

/**
 * Gives each server-sent event's data to `onData`, until the body ends or that returns true.
 *
 * Passing a piece of text on to a reader costs far more than receiving it. So the more streams the process has, the
 * longer each lets its tokens gather between reads: a millisecond for every stream. The first token never waits.
 */
export async function readEvents(
  { body }: Response,
  listener: Listener,
  onData: (data: string) => boolean,
): Promise<void> {
  const decoder = new TextDecoder();
  const received: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => void (data && received.push(data)) });
  listener.alive();
  streams++;
  try {
    for await (const chunk of body ?? []) {
      listener.alive();
      parser.feed(decoder.decode(chunk, { stream: true }));
      if (received.splice(0).some(onData)) return;
      if (streams > fewStreams && listener.hasText()) await delay(Math.min(streams, longestPauseMs));
    }
  } finally {
    streams--;
  }
}
