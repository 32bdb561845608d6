import { and, desc, eq, lt } from 'drizzle-orm';
import { messages } from '#db/schema/chat/chat.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { Partner } from './partner.ts';
import type { Scene } from './scene.ts';
import type { Message } from './views.ts';

/** A reply that the user did not get, and so did not pay for. */
export function isMissing({ status, kind }: Message): boolean {
  return status === 'failed' || kind === 'withheld';
}

/** Who was still to speak after a missing reply. */
export async function restOfTurn({ db }: UserContext, scene: Scene, reply: Message): Promise<Partner[]> {
  if (!isMissing(reply)) return [];
  const [asked] = await db
    .select()
    .from(messages)
    .where(
      and(
        eq(messages.conversationId, reply.conversationId),
        lt(messages.seq, reply.seq),
        eq(messages.sender, 'user'),
        messages.shown,
      ),
    )
    .orderBy(desc(messages.seq))
    .limit(1);
  const speakers = asked ? await scene.speakersFor(asked) : [];
  const place = speakers.findIndex(({ character }) => character.id === reply.speakerId);
  return place < 0 ? [] : speakers.slice(place + 1);
}
