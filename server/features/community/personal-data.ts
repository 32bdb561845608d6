import { eq, inArray, isNull, sql } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { roomMessages, roomReaders } from '#db/schema/community/author-room.ts';
import { commentLikes, comments } from '#db/schema/community/comments.ts';
import { debuts } from '#db/schema/community/new-work.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { characterPath, workPath } from '#domain/community/paths.ts';
import { novelPath } from '#domain/novels/reading/paths.ts';
import { withdrawNotices } from '#server/features/base/index.ts';
import type { PersonalData } from '#server/platform/feature.ts';
import { deleteComment } from './comments/write.ts';
import { tastesData } from './discovery/tastes.ts';

const commentsData: PersonalData = {
  async *export({ db, user }) {
    yield { path: 'reading/comments.json', rows: eachRow(db, comments, eq(comments.userId, user.id)) };
    yield {
      path: 'reading/comment-likes.json',
      rows: eachRow(db, commentLikes, eq(commentLikes.userId, user.id)),
    };
  },

  async erase(ctx) {
    const { db, user } = ctx;
    // Replies first, so that a thread of their own leaves no placeholder.
    const written = await db
      .select({ id: comments.id })
      .from(comments)
      .where(eq(comments.userId, user.id))
      .orderBy(isNull(comments.parentId));
    for (const { id } of written) await deleteComment(ctx, id);

    const ownLikes = eq(commentLikes.userId, user.id);
    await db
      .update(comments)
      .set({ likeCount: sql`${comments.likeCount} - 1` })
      .where(
        inArray(comments.id, db.select({ id: commentLikes.commentId }).from(commentLikes).where(ownLikes)),
      );
    await db.delete(commentLikes).where(ownLikes);
  },
};

const alertsData: PersonalData = {
  async *export({ db, user }) {
    yield { path: 'account/announced-work.json', rows: eachRow(db, debuts, eq(debuts.creatorId, user.id)) };
  },

  /** Other members' notices hold copies of a creator's name and titles. */
  async erase(ctx) {
    const { db, user } = ctx;
    const serials = await db.select({ id: novels.id }).from(novels).where(eq(novels.authorId, user.id));
    const cast = await db
      .select({ id: characters.id })
      .from(characters)
      .where(eq(characters.ownerId, user.id));
    await withdrawNotices(ctx, [
      ...serials.map(({ id }) => novelPath(id)),
      ...cast.map(({ id }) => characterPath(id)),
      workPath(user.username),
    ]);
    await db.delete(debuts).where(eq(debuts.creatorId, user.id));
  },
};

const authorRoomData: PersonalData = {
  async *export({ db, user }) {
    yield {
      path: 'author-chat/messages.json',
      rows: eachRow(db, roomMessages, eq(roomMessages.userId, user.id)),
    };
  },

  async erase({ db, user }) {
    for (const table of [roomMessages, roomReaders]) await db.delete(table).where(eq(table.userId, user.id));
  },
};

export const personalData: PersonalData[] = [commentsData, alertsData, authorRoomData, tastesData];
