import { and, desc, eq, lt } from 'drizzle-orm';
import { messages } from '#db/schema/chat/chat.ts';
import type { Priced } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { Partner } from './partner.ts';
import type { Scene } from './scene.ts';
import type { Message } from './views.ts';

/** A reply that the user did not get, and so did not pay for. */
export function isMissing({ status, kind }: Message): boolean {
  return status === 'failed' || kind === 'withheld';
}

/** Who was still to speak after a missing reply, and the share of the turn that they and it make up. */
export async function restOfTurn(
  { db }: UserContext,
  scene: Scene,
  reply: Message,
): Promise<Pick<Priced, 'share'> & { next: Partner[] }> {
  if (!isMissing(reply)) return { next: [] };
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
  const next = place < 0 ? [] : speakers.slice(place + 1);
  return { next, share: { part: next.length + 1, whole: speakers.length || 1 } };
}
