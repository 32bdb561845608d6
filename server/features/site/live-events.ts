import type { LiveEvent } from '#domain/events.ts';
import { hasRole } from '#domain/roles.ts';
import { policiesTopic } from '#server/features/accounts/index.ts';
import { roomTopic } from '#server/features/community/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { userTopic } from '#server/platform/events.ts';

export async function* liveEvents(
  { events, user, tasks }: UserContext,
  signal = tasks.stopping,
): AsyncGenerator<LiveEvent> {
  if (signal.aborted) return;
  const ended = new AbortController();
  const end = (): void => ended.abort();
  signal.addEventListener('abort', end);
  const subscription = events.subscribe(
    [userTopic(user.id), policiesTopic, ...(hasRole(user, 'author') ? [roomTopic] : [])],
    ended.signal,
  );
  try {
    // From here on nothing is missed, so this is when a listener should catch up.
    yield { type: 'connected' };
    for await (const [event] of subscription) {
      if (event) yield event;
      // The listener must prove again who it is.
      if (event?.type === 'account') return;
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    signal.removeEventListener('abort', end);
    end();
  }
}
