import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';
import { characters } from '../characters/characters.ts';
import { episodes, novels } from '../novels/novels.ts';

export const comments = pgTable(
  'comments',
  {
    id: uuid().primaryKey().defaultRandom(),
    /** It is on a character, or else on a novel. */
    characterId: uuid().references(() => characters.id),
    novelId: uuid().references(() => novels.id),
    /** Null for a comment on the novel itself. */
    episodeId: uuid().references(() => episodes.id),
    /** The paragraph that it is about. Its text is never copied here, since it may be paid. */
    blockId: text(),
    /** Always a top-level comment. A reply has its parent's subject and paragraph. */
    parentId: uuid().references((): AnyPgColumn => comments.id),
    /** Null once it is a placeholder, which keeps its replies together and has no content. */
    userId: uuid().references(() => users.id),
    content: text().notNull(),
    hasSpoiler: boolean().notNull(),
    likeCount: integer().notNull().default(0),
    /** The creator keeps it at the top. A subject has at most one. */
    isPinned: boolean().notNull().default(false),
    /** Why a moderator has hidden it. Null while it is not hidden. */
    hiddenReason: text(),
    createdAt: moment().notNull(),
    editedAt: moment(),
    deletedAt: moment(),
  },
  (comment) => {
    const topLevel = sql`${comment.parentId} is null`;
    return [
      index('comments_newest')
        .on(comment.novelId, comment.episodeId, comment.createdAt, comment.id)
        .where(topLevel),
      index('comments_best')
        .on(comment.novelId, comment.episodeId, comment.likeCount, comment.id)
        .where(topLevel),
      index('comments_character_newest')
        .on(comment.characterId, comment.createdAt, comment.id)
        .where(sql`${comment.characterId} is not null`),
      index('comments_character_best')
        .on(comment.characterId, comment.likeCount, comment.id)
        .where(sql`${comment.characterId} is not null`),
      index('comments_pinned')
        .on(comment.novelId, comment.characterId)
        .where(sql`${comment.isPinned}`),
      index('comments_paragraph')
        .on(comment.episodeId, comment.blockId)
        .where(sql`${comment.blockId} is not null`),
      index('comments_replies').on(comment.parentId, comment.createdAt, comment.id),
      index('comments_user').on(comment.userId),
      check('comments_subject', sql`(${comment.novelId} is null) <> (${comment.characterId} is null)`),
      check('comments_placeholder', sql`(${comment.userId} is null) = (${comment.deletedAt} is not null)`),
    ];
  },
);

export const commentLikes = pgTable(
  'comment_likes',
  {
    commentId: uuid()
      .notNull()
      .references(() => comments.id, { onDelete: 'cascade' }),
    userId: uuid()
      .notNull()
      .references(() => users.id),
  },
  (like) => [primaryKey({ columns: [like.commentId, like.userId] })],
);
