import { and, desc, eq, inArray, isNotNull, isNull, ne, not, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { comments } from '#db/schema/community/comments.ts';
import { tips } from '#db/schema/earnings/tips.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { contentReports } from '#db/schema/site/moderation.ts';
import { imagePath } from '#domain/base/images.ts';
import { commentPath } from '#domain/community/paths.ts';
import { authorPath, episodePath, novelPath, receivedTipsPath } from '#domain/novels/reading/paths.ts';
import { hasRole } from '#domain/roles.ts';
import { timestamp } from '#domain/schemas.ts';
import { contentKinds, type ContentKind } from '#domain/site/reports.ts';
import { truncate } from '#domain/text.ts';
import { photoOf } from '#server/features/accounts/index.ts';
import { characterId, isUnderReview, portraitOf, publicIdOf } from '#server/features/characters/index.ts';
import { hasPublicWork } from '#server/features/community/index.ts';
import { isPublished } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';

export const tables = {
  character: characters,
  novel: novels,
  episode: episodes,
  comment: comments,
  profile: users,
  tip: tips,
};

// A character's id is any id, or the guide's name.
export const contentRef = z.object({ kind: z.enum(contentKinds), id: characterId });
export type ContentRef = z.output<typeof contentRef>;

/** Every kind in one shape. */
export const content = z.object({
  kind: z.enum(contentKinds),
  id: z.string(),
  title: z.string(),
  url: z.string(),
  picture: z.string().nullable(),
  /** Null for what ships with the site. */
  owner: z.object({ id: z.string(), name: z.string() }).nullable(),
  /** Whether its owner has it on show. */
  isPublic: z.boolean(),
  hiddenReason: z.string().nullable(),
  createdAt: timestamp,
});
export type Content = z.input<typeof content>;

type Reader = (ctx: UserContext, where: SQL | undefined, limit: number) => Promise<Omit<Content, 'kind'>[]>;

const owner = { id: users.id, name: users.displayName };
const unlessAdmin = ({ user }: UserContext, condition: SQL): SQL | undefined =>
  hasRole(user, 'admin') ? undefined : condition;

/** What its owner keeps private is left out, except for an admin, or while it is under review. */
const readers: Record<ContentKind, Reader> = {
  async character(ctx, where, limit) {
    const { id, name, portraitHash, isPublic, isSharedByLink, hiddenReason, createdAt } = characters;
    const isOnShow = sql<boolean>`${isPublic} or ${isSharedByLink}`;
    const rows = await ctx.db
      .select({ id, title: name, portraitHash, isPublic: isOnShow, hiddenReason, createdAt, owner })
      .from(characters)
      .leftJoin(users, eq(users.id, characters.ownerId))
      .where(
        and(
          where,
          isNull(characters.deletedAt),
          not(characters.isTemporary),
          unlessAdmin(ctx, sql`(${isOnShow} or ${isUnderReview})`),
        ),
      )
      .orderBy(desc(createdAt), desc(id))
      .limit(limit);
    return rows.map((row) => ({ ...row, url: `/characters/${publicIdOf(row)}`, picture: portraitOf(row) }));
  },

  async novel(ctx, where, limit) {
    const { id, title, coverHash, hiddenReason, createdAt } = novels;
    const isPublic = sql<boolean>`${novels.isActive} and ${novels.episodeCount} > 0`;
    const rows = await ctx.db
      .select({ id, title, coverHash, isPublic, hiddenReason, createdAt, owner })
      .from(novels)
      .leftJoin(users, eq(users.id, novels.authorId))
      .where(and(where, isNull(novels.deletedAt), unlessAdmin(ctx, isNotNull(novels.firstPublishedAt))))
      .orderBy(desc(createdAt), desc(id))
      .limit(limit);
    return rows.map((row) => ({
      ...row,
      url: novelPath(row.id),
      picture: imagePath('covers', row.coverHash),
    }));
  },

  async episode({ db }, where, limit) {
    const rows = await db
      .select({ episode: episodes, novelTitle: novels.title, isPublic: novels.isActive, owner })
      .from(episodes)
      .innerJoin(novels, eq(novels.id, episodes.novelId))
      .leftJoin(users, eq(users.id, novels.authorId))
      .where(and(where, isPublished, isNull(novels.deletedAt)))
      .limit(limit);
    return rows.map(({ episode, novelTitle, ...row }) => ({
      ...episode,
      ...row,
      title: `${novelTitle} · ${episode.title}`,
      url: episodePath(episode.novelId, episode.id),
      picture: null,
    }));
  },

  async comment({ db }, where, limit) {
    const rows = await db
      .select({ comment: comments, owner })
      .from(comments)
      .innerJoin(users, eq(users.id, comments.userId))
      .where(where)
      .limit(limit);
    return rows.map((row) => ({
      ...row.comment,
      owner: row.owner,
      title: truncate(row.comment.content, 60),
      url: commentPath(row.comment),
      picture: null,
      isPublic: true,
    }));
  },

  async profile(ctx, where, limit) {
    const { username, photoHash, createdAt } = users;
    const rows = await ctx.db
      .select({ owner, username, photoHash, createdAt })
      .from(users)
      .where(and(where, ne(users.status, 'deleted')))
      .limit(limit);
    const withPage = await ctx.db
      .select(owner)
      .from(users)
      .where(and(where, hasPublicWork(ctx)))
      .limit(limit);
    return rows.map((row) => ({
      ...row,
      id: row.owner.id,
      title: row.owner.name,
      url: withPage.some(({ id }) => id === row.owner.id) ? authorPath(row.username) : '/',
      picture: photoOf(row),
      isPublic: true,
      hiddenReason: null,
    }));
  },

  /** A message to one author, so it takes their report to open it to a moderator. */
  async tip(ctx, where, limit) {
    const isTheirs = eq(tips.authorId, ctx.user.id);
    const isReported = sql`exists (select from ${contentReports} where ${contentReports.contentId} = ${tips.id})`;
    const rows = await ctx.db
      .select({ tip: tips, owner })
      .from(tips)
      .innerJoin(users, eq(users.id, tips.userId))
      .where(and(where, ne(tips.message, ''), unlessAdmin(ctx, sql`(${isTheirs} or ${isReported})`)))
      .limit(limit);
    return rows.map((row) => ({
      ...row.tip,
      owner: row.owner,
      title: truncate(row.tip.message, 60),
      url: row.tip.authorId === ctx.user.id ? receivedTipsPath : novelPath(row.tip.novelId),
      picture: null,
      isPublic: false,
    }));
  },
};

export async function readContent(
  ctx: UserContext,
  kind: ContentKind,
  where: SQL | undefined,
  limit: number,
): Promise<Content[]> {
  return (await readers[kind](ctx, where, limit)).map((row) => ({ ...row, kind }));
}

/** Those that still exist and that this member of staff may see. */
export async function findContent(ctx: UserContext, refs: ContentRef[]): Promise<Content[]> {
  const found: Content[] = [];
  for (const kind of new Set(refs.map((ref) => ref.kind))) {
    const ids = refs.filter((ref) => ref.kind === kind).map((ref) => ref.id);
    found.push(...(await readContent(ctx, kind, inArray(tables[kind].id, ids), ids.length)));
  }
  return found;
}
