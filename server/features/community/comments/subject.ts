import { and, eq, isNull, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters/characters.ts';
import { comments } from '#db/schema/community/comments.ts';
import { novels } from '#db/schema/novels/novels.ts';
import type { Place } from '#domain/community/paths.ts';
import { hasRole } from '#domain/roles.ts';
import { id } from '#domain/schemas.ts';
import { characterId, findVisibleCharacter, withCharacterCounts } from '#server/features/characters/index.ts';
import { blockId, findEpisode, findNovel, withCounts } from '#server/features/novels/index.ts';
import type { Services, ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

export type Comment = typeof comments.$inferSelect;

/** What is being discussed: a character, a novel, one of its episodes, or one paragraph of that. */
export const subject = z.object({
  characterId: characterId.optional(),
  novelId: id.optional(),
  episodeId: id.optional(),
  blockId: blockId.optional(),
});

export interface Subject {
  place: Place;
  title: string;
  /** Names the episode too. */
  fullTitle?: string;
  /** Null for what ships with the site. */
  creatorId: string | null;
  /** What the creator's own comments here are signed with. */
  penName?: string | null;
  mayQuote: boolean;
}

const nowhere: Place = { characterId: null, novelId: null, episodeId: null };

/**
 * Comments are open to whoever may read their subject, because they quote it. An admin also gets those of an
 * episode that they have not bought, to moderate them, with `mayQuote` false.
 */
export async function findSubject(
  ctx: ViewerContext,
  { characterId, novelId, episodeId }: Partial<Place>,
): Promise<Subject> {
  if (characterId && !novelId && !episodeId) {
    const { name, ownerId } = await findVisibleCharacter(ctx, characterId);
    return { place: { ...nowhere, characterId }, title: name, creatorId: ownerId, mayQuote: false };
  }
  if (characterId || !novelId) throw new AppError('comments.oneSubject', { field: 'novelId' });
  if (!episodeId) {
    const { novel } = await findNovel(ctx, novelId);
    return {
      place: { ...nowhere, novelId: novel.id },
      title: novel.title,
      creatorId: novel.authorId,
      penName: novel.penName,
      mayQuote: false,
    };
  }
  const { novel, episode, access } = await findEpisode(ctx, episodeId);
  if (novel.id !== novelId) throw new AppError('novels.episodeNotFound', { status: 404 });
  if (access === 'locked' && !(ctx.user && hasRole(ctx.user, 'admin')))
    throw new AppError('reading.notBought', { status: 402 });
  return {
    place: { ...nowhere, novelId, episodeId: episode.id },
    title: novel.title,
    fullTitle: `${novel.title} · ${episode.title}`,
    creatorId: novel.authorId,
    penName: novel.penName,
    mayQuote: access !== 'locked',
  };
}

export function isOn({ characterId, novelId, episodeId }: Place): SQL | undefined {
  if (!novelId) return eq(comments.characterId, String(characterId));
  return and(
    eq(comments.novelId, novelId),
    episodeId ? eq(comments.episodeId, episodeId) : isNull(comments.episodeId),
  );
}

/** Whose work it is, whether or not the caller may still see it. */
export async function creatorOf({ db }: Services, { characterId, novelId }: Place): Promise<string | null> {
  const [work] = novelId
    ? await db.select({ id: novels.authorId }).from(novels).where(eq(novels.id, novelId))
    : await db
        .select({ id: characters.ownerId })
        .from(characters)
        .where(eq(characters.id, String(characterId)));
  return work?.id ?? null;
}

/** Changes a work's comments, one change at a time. `change` says by how many their count has grown. */
export function changeComments(
  services: Services,
  { characterId, novelId, episodeId }: Place,
  change: () => Promise<number>,
): Promise<void> {
  return novelId
    ? withCounts(services, { novelId, episodeId }, async () => ({ both: { commentCount: await change() } }))
    : withCharacterCounts(services, String(characterId), async () => ({ comments: await change() }));
}

export async function findComment({ db }: Services, commentId: string, where?: SQL): Promise<Comment> {
  const [comment] = await db
    .select()
    .from(comments)
    .where(and(eq(comments.id, commentId), where));
  if (!comment) throw new AppError('comments.notFound', { status: 404 });
  return comment;
}
