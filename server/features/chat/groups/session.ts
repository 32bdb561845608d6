import { and, desc, eq, gte, isNull, not, sql } from 'drizzle-orm';
import { z } from 'zod';
import { conversations, groupMembers, messages } from '#db/schema/chat/chat.ts';
import { only } from '#db/sql.ts';
import { after, day } from '#domain/time.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { Member } from '../cast.ts';
import { announceChange } from '../memory/chat-job.ts';
import type { Conversation } from '../partner.ts';

type Room = Pick<Conversation, 'kind' | 'title' | 'mode'> &
  Partial<Pick<Conversation, 'novelId' | 'episodeId' | 'isPlay' | 'knowsTime'>>;
export type Invited = Pick<Member, 'characterId' | 'alias'> & Partial<Pick<Member, 'personaId'>>;

export const enteredSession = z.object({ id: z.string(), reused: z.boolean() });

const mostMessagesToReuse = 100;

async function recentSession(
  { db, user, clock }: UserContext,
  room: Room,
  invited: Invited[],
): Promise<string | undefined> {
  const characterIds = invited.map(({ characterId }) => characterId);
  const members = sql`(select string_agg(character_id::text, ',' order by character_id) from ${groupMembers} where conversation_id = ${conversations}.id)`;
  const length = sql`(select count(*) from ${messages} where conversation_id = ${conversations}.id and shown)`;
  const [session] = await db
    .select({ id: conversations.id })
    .from(conversations)
    .where(
      and(
        eq(conversations.userId, user.id),
        eq(conversations.kind, room.kind),
        isNull(conversations.rootId),
        not(conversations.isArchived),
        not(conversations.isPlay),
        room.episodeId ? eq(conversations.episodeId, room.episodeId) : undefined,
        gte(conversations.lastMessageAt, after(clock.now(), -day)),
        sql`${members} = ${characterIds.toSorted().join()} and ${length} <= ${mostMessagesToReuse}`,
      ),
    )
    .orderBy(desc(conversations.lastMessageAt))
    .limit(1);
  return session?.id;
}

/** Call it with the user's lock. */
export async function newSession(
  { db, user, clock }: UserContext,
  room: Room,
  invited: Invited[],
): Promise<string> {
  const now = clock.now();
  const { id } = only(
    await db
      .insert(conversations)
      .values({ ...room, userId: user.id, lastMessageAt: now, aiNoticeAt: now, createdAt: now })
      .returning(),
  );
  await db.insert(groupMembers).values(
    invited.map((member, position) => ({
      ...member,
      conversationId: id,
      position,
      presence: [{ from: 1 }],
    })),
  );
  return id;
}

/** Goes on with a recent session of the same characters at the same episode, unless it is a branch or archived, or begins one. Call it with the user's lock. */
export async function enterSession(
  ctx: UserContext,
  room: Room,
  invited: Invited[],
  forceNew: boolean,
): Promise<z.input<typeof enteredSession>> {
  const recent = forceNew ? undefined : await recentSession(ctx, room, invited);
  if (recent)
    await ctx.db
      .update(conversations)
      .set({ mode: room.mode, title: room.title || undefined })
      .where(eq(conversations.id, recent));
  const id = recent ?? (await newSession(ctx, room, invited));
  await announceChange(ctx, id);
  return { id, reused: recent !== undefined };
}
