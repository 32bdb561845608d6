import { and, desc, eq, exists, inArray, not } from 'drizzle-orm';
import { z } from 'zod';
import { conversations, groupMembers } from '#db/schema/chat/chat.ts';
import { lockUser } from '#db/sql.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { textLength, truncate } from '#domain/text.ts';
import { openCastOf, type OpenMember } from '#server/features/characters/index.ts';
import type { UserContext, ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { translator } from '#server/platform/i18n.ts';
import { openPlayOf, stageAt, tryStageAt, type Play } from '../groups/novel/access.ts';
import { toInvited } from '../groups/novel/enter.ts';
import { newSession, type enteredSession } from '../groups/session.ts';
import { announceChange } from '../memory/chat-job.ts';
import { playFor } from './text.ts';

export const playOffer = z
  .object({
    role: z.string(),
    /** The names of those who are in the scene. */
    names: z.array(z.string()),
    /** `plays.enter` would go on with a chat. */
    hasBegun: z.boolean(),
  })
  .nullable();

async function castIn(ctx: ViewerContext, { novelId, characterIds }: Play): Promise<OpenMember[]> {
  return (await openCastOf(ctx, novelId)).filter(({ id }) => characterIds.includes(id));
}

/** The one that the reader was last in, which may be a branch. Not an archived one, or one whose whole cast was replaced. */
async function lastChat(
  { db, user }: ViewerContext,
  episodeId: string,
  cast: OpenMember[],
): Promise<string | undefined> {
  if (!user) return undefined;
  const ids = cast.map(({ id }) => id);
  const seated = db
    .select({ id: groupMembers.characterId })
    .from(groupMembers)
    .where(and(eq(groupMembers.conversationId, conversations.id), inArray(groupMembers.characterId, ids)));
  const [chat] = await db
    .select({ id: conversations.id })
    .from(conversations)
    .where(
      and(
        eq(conversations.userId, user.id),
        eq(conversations.episodeId, episodeId),
        conversations.isPlay,
        not(conversations.isArchived),
        exists(seated),
      ),
    )
    .orderBy(desc(conversations.lastMessageAt), desc(conversations.id))
    .limit(1);
  return chat?.id;
}

/** What the end of an episode offers. Null where the viewer could not step in. */
export async function offerAt(ctx: ViewerContext, episodeId: string): Promise<z.input<typeof playOffer>> {
  // Most episodes have none, and this is asked for each one that is read.
  const play = await openPlayOf(ctx, episodeId);
  if (!play || (await tryStageAt(ctx, episodeId)) instanceof AppError) return null;
  const cast = await castIn(ctx, play);
  if (cast.length === 0) return null;
  return {
    role: playFor(
      ctx,
      play,
      cast.map((character) => ({ character })),
    ).role,
    names: cast.map(({ name }) => name),
    hasBegun: (await lastChat(ctx, episodeId, cast)) !== undefined,
  };
}

/** Free, and safe to repeat: under the reader's lock, a second call finds the first one's chat. */
export function enterPlay(ctx: UserContext, episodeId: string): Promise<z.input<typeof enteredSession>> {
  const { db, user, locale } = ctx;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const { novel, play } = await stageAt(ctx, episodeId, true);
    const cast = play ? await castIn(ctx, play) : [];
    if (cast.length === 0) throw new AppError('plays.closed', { status: 404 });
    const begun = await lastChat(ctx, episodeId, cast);
    if (begun) return { id: begun, reused: true };

    const suffix = ` · ${translator(locale)('plays:chatName')}`;
    const title = truncate(novel.title, chatLimits.title.max - textLength(suffix)) + suffix;
    const id = await newSession(
      ctx,
      {
        kind: 'novel',
        title,
        mode: 'advanced',
        novelId: novel.id,
        episodeId,
        isPlay: true,
        knowsTime: false,
      },
      cast.map(toInvited),
    );
    await announceChange(ctx, id);
    return { id, reused: false };
  });
}
