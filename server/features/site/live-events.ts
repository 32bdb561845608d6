import type { LiveEvent } from '#domain/events.ts';
import type { UserContext } from '#server/platform/context.ts';
import { userTopic } from '#server/platform/events.ts';

export async function* liveEvents(
  { events, user, tasks }: UserContext,
  signal = tasks.stopping,
): AsyncGenerator<LiveEvent> {
  const subscription = events.subscribe(userTopic(user.id), signal);
  // From here on nothing is missed, so this is when a listener should catch up.
  yield { type: 'connected' };
  try {
    for await (const [event] of subscription) if (event) yield event;
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}
