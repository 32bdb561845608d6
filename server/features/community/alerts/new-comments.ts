import { and, eq, sql, type SQL } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { commentPath, commentsPath } from '#domain/community/paths.ts';
import { day } from '#domain/time.ts';
import { notMutedBy } from '#server/features/accounts/index.ts';
import { notify, type Notice } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { Subject } from '../comments/subject.ts';
import { hasNoFreshNotice } from './hearers.ts';

async function tell(ctx: UserContext, userId: string | null, notice: Notice, condition?: SQL): Promise<void> {
  const { db, user } = ctx;
  if (!userId || userId === user.id) return;
  if (await db.$count(users, and(eq(users.id, userId), condition))) await notify(ctx, [userId], notice);
}

/**
 * Tells whoever was answered, and the creator, to whom one unread notice a day stands for all of a subject's
 * comments. No notice has the comment or its writer's name, since either may be taken back.
 */
export async function tellOfComment(
  ctx: UserContext,
  { place, title, fullTitle = title, creatorId, penName }: Subject,
  comment: { id: string; parentId: string | null },
  answeredId: string | null,
): Promise<void> {
  // Silence about a pen name's reply would tell whose it is.
  const isHeard = penName && ctx.user.id === creatorId ? undefined : notMutedBy(users, sql`${ctx.user.id}`);
  await tell(
    ctx,
    answeredId,
    {
      kind: 'commentReply',
      subject: comment.id,
      params: { novel: title },
      url: commentPath({ ...place, ...comment }),
    },
    isHeard,
  );
  if (creatorId === answeredId) return;
  const about = `comments:${place.episodeId ?? place.novelId ?? place.characterId}:`;
  await tell(
    ctx,
    creatorId,
    {
      kind: 'newComments',
      subject: about + comment.id,
      params: { title: fullTitle },
      url: commentsPath(place),
    },
    and(isHeard, hasNoFreshNotice(ctx, about, day)),
  );
}
