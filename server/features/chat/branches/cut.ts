import { and, eq, gt, min, sql, type SQL } from 'drizzle-orm';
import { messages, meterChanges } from '#db/schema/chat/chat.ts';
import { memories } from '#db/schema/chat/memory.ts';
import { only } from '#db/sql.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Member } from '../cast.ts';
import type { Message } from '../views.ts';

/** Parts a chat into how it stood with one message as its last, and what came later. A branch copies the first part, and a rewind removes the second. */
export interface Cut {
  conversationId: string;
  seq: number;
  isAtEnd: boolean;
  laterMessages: SQL;
  laterMemories: SQL;
  /** Of the changes that this chat's own meters hold. */
  laterChanges: SQL;
  /** The kept messages that a later fact draws on too. They are read again, since they may say it alone. */
  sharedSources: SQL;
}

export async function cutAfter({ db }: UserContext, message: Message): Promise<Cut> {
  const { conversationId, seq } = message;
  if (!message.shown || message.status !== 'done') throw new AppError('chat.cannotCut', { status: 409 });
  const laterMessages = sql`(${eq(messages.conversationId, conversationId)} and ${gt(messages.seq, seq)})`;
  const { nextAt } = only(
    await db
      .select({ nextAt: min(messages.createdAt) })
      .from(messages)
      .where(laterMessages),
  );
  // What belongs to none of its messages is placed by its time: a fact that the user wrote, or a group's change.
  const since = (moment: typeof memories.createdAt | typeof meterChanges.at): SQL =>
    nextAt ? gt(moment, nextAt) : sql`false`;
  const itsReply = and(eq(messages.id, meterChanges.messageId), eq(messages.conversationId, conversationId));
  return {
    ...{ conversationId, seq, laterMessages, isAtEnd: nextAt === null },
    // An empty summary stays, so that what the user deleted is not summarised again.
    laterMemories: sql`(${memories.text} <> '' and case when ${memories.toSeq} = 0 then ${since(memories.createdAt)} else ${memories.toSeq} > ${seq} end)`,
    laterChanges: sql`coalesce((select ${messages.seq} > ${seq} from ${messages} where ${itsReply}), ${since(meterChanges.at)})`,
    sharedSources: sql`(${messages.shown} and not ${messages.forgotten} and ${messages.id} in (
      select unnest(${memories.sourceIds}) from ${memories}
      where ${eq(memories.conversationId, conversationId)} and ${memories.fromSeq} <= ${seq} and ${memories.toSeq} > ${seq}
    ))`,
  };
}

/** Where a group's member had been, and whether it was in the room, just before the next message. */
export function presenceAt({ seq }: Cut, { presence }: Member): Member['presence'] {
  return presence
    .filter(({ from }) => from <= seq + 1)
    .map(({ from, to }) => (to !== undefined && to <= seq ? { from, to } : { from }));
}
