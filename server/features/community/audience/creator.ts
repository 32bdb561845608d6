import { and, count, desc, eq, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { follows } from '#db/schema/accounts/ties.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { only, total } from '#db/sql.ts';
import { muteLevels } from '#domain/accounts/ties.ts';
import { id } from '#domain/schemas.ts';
import { photoOf, setFollowing, tiesTo } from '#server/features/accounts/index.ts';
import {
  favouriteIdsOf,
  findVisibleCharacter,
  isLiked,
  isPublic,
  publicIdOf,
} from '#server/features/characters/index.ts';
import { creditedAuthorId, novelsListedFor } from '#server/features/novels/index.ts';
import type { UserContext, ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

const creator = z.object({
  id: z.string(),
  username: z.string(),
  name: z.string(),
  photo: z.string().nullable(),
  statusMessage: z.string(),
  bio: z.string(),
  isMe: z.boolean(),
  isFollowing: z.boolean(),
  muted: z.enum(muteLevels),
});

/** For a query on `users`: this viewer can find something of theirs in a list, so they have a page. */
export function hasPublicWork(ctx: ViewerContext): SQL<boolean> {
  return sql`(exists (select from ${characters} where ${eq(characters.ownerId, users.id)} and ${isPublic})
    or exists (select from ${novels} where ${eq(creditedAuthorId, users.id)} and ${novelsListedFor(ctx)}))`;
}

async function findCreator(ctx: ViewerContext, where: SQL): Promise<z.input<typeof creator> | null> {
  const [member] = await ctx.db
    .select()
    .from(users)
    .where(and(where, hasPublicWork(ctx)));
  if (!member) return null;
  const { username, displayName: name, isBioPublic } = member;
  return {
    ...{ id: member.id, username, name, photo: photoOf(member), isMe: member.id === ctx.user?.id },
    statusMessage: isBioPublic ? member.statusMessage : '',
    bio: isBioPublic ? member.bio : '',
    ...(await tiesTo(ctx, member.id)),
  };
}

const notFound = (): AppError => new AppError('reading.authorNotFound', { status: 404 });

export const creatorPage = creator.extend({
  followerCount: z.number(),
  characters: z.object({ count: z.number(), chats: z.number(), likes: z.number() }),
});

export async function getCreator(ctx: ViewerContext, username: string): Promise<z.input<typeof creatorPage>> {
  const { db } = ctx;
  const found = await findCreator(ctx, sql`lower(${users.username}) = lower(${username})`);
  if (!found) throw notFound();
  const cast = await db
    .select({ count: count(), chats: total(characters.chatCount), likes: total(characters.likeCount) })
    .from(characters)
    .where(and(eq(characters.ownerId, found.id), isPublic));
  const followerCount = await db.$count(follows, eq(follows.creatorId, found.id));
  return { ...found, followerCount, characters: only(cast) };
}

export const followInput = z.object({ memberId: id, following: z.boolean() });

export async function follow(
  ctx: UserContext,
  { memberId, following }: z.output<typeof followInput>,
): Promise<void> {
  if (following && !(await findCreator(ctx, eq(users.id, memberId)))) throw notFound();
  await setFollowing(ctx, memberId, following);
}

export const characterAudience = z.object({
  id: z.string(),
  name: z.string(),
  isMine: z.boolean(),
  likeCount: z.number(),
  commentCount: z.number(),
  liked: z.boolean(),
  isFavourite: z.boolean(),
  mayFavourite: z.boolean(),
  /** Null for a character that ships with the site, and while its owner has no page. */
  creator: creator.nullable(),
});

export async function audienceOf(
  ctx: ViewerContext,
  characterId: string,
): Promise<z.input<typeof characterAudience>> {
  const character = await findVisibleCharacter(ctx, characterId);
  const { name, ownerId, likeCount, commentCount } = character;
  const isMine = ownerId === ctx.user?.id;
  return {
    ...{ id: publicIdOf(character), name, isMine, likeCount, commentCount },
    liked: await isLiked(ctx, characterId),
    isFavourite: (await favouriteIdsOf(ctx)).includes(characterId),
    mayFavourite: isMine || (character.isPublic && character.hiddenReason === null),
    creator: ownerId ? await findCreator(ctx, eq(users.id, ownerId)) : null,
  };
}

// With the novels and their authors, this stays under the 50,000 addresses that a sitemap may hold.
const mostInSitemap = 9000;

/** The usernames of those who have public characters, the most chatted with first. */
export async function listForSitemap({ db }: ViewerContext): Promise<string[]> {
  const rows = await db
    .select({ username: users.username })
    .from(characters)
    .innerJoin(users, eq(users.id, characters.ownerId))
    .where(isPublic)
    .groupBy(users.id)
    .orderBy(desc(total(characters.chatCount)), users.id)
    .limit(mostInSitemap);
  return rows.map(({ username }) => username);
}
