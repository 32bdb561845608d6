import { eq, inArray, isNull, sql } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { commentLikes, comments } from '#db/schema/comments.ts';
import type { PersonalData } from '#server/platform/feature.ts';
import { deleteComment } from './write.ts';

export const personalData: PersonalData = {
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
