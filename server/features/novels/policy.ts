import { and, desc, eq, notExists, or, sql, type SQL } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { castMembers } from '#db/schema/characters/cast.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { plays } from '#db/schema/chat/plays.ts';
import { purchases } from '#db/schema/earnings/sales.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { isIdentityCurrent, lastAdultBirthDate } from '#domain/accounts/identity.ts';
import { hasRole } from '#domain/roles.ts';
import type { Asker } from '#server/platform/asker.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import type { ImageAudience } from '#server/platform/feature.ts';

/** Open to readers: switched on, not deleted or hidden, and with something to read. The list indexes have this condition. */
export const isListed: SQL = sql`(${novels.isActive} and ${novels.deletedAt} is null and ${novels.hiddenReason} is null and ${novels.episodeCount} > 0)`;

/**
 * The member whose public work a novel is. Their page, their followers and muting go by this alone, so a novel for
 * which it is null, as it is under a pen name, is tied to nobody.
 */
export const creditedAuthorId: SQL<string | null> =
  sql`(case when ${novels.penName} is null then ${novels.authorId} end)`;

/** `maySell`, for the author of the row of `novels`, whose account must also be active. */
export const authorMaySell: SQL<boolean> = sql`exists (select from users seller
  where seller.id = ${novels}.author_id and seller.status = 'active'
    and (seller.phone_verified_at is not null or seller.is_early_author or seller.staff_role = 'admin'))`;

/** Among its novel's numbered episodes. */
export const isPublished: SQL = sql`(${episodes.status} = 'published' and ${episodes.deletedAt} is null)`;

/** For `episodes` joined to `novels`. Its author and buyers still read it, but it is kept out of every prompt. */
export const isHidden: SQL = sql`(${episodes.hiddenReason} is not null or ${novels.hiddenReason} is not null)`;

/** Somebody owns the row of `episodes`, and keeps it whatever its author does. */
export const isBought: SQL = sql`exists (select from ${purchases}
  where ${purchases.episodeId} = ${episodes.id} and ${purchases.refundedAt} is null)`;

/** The row of `episodes` has a scene that is open, with someone in it whom readers may talk to. */
export const isPlayable: SQL<boolean> = sql`exists (select from ${plays} play
  join ${castMembers} member on member.novel_id = play.novel_id and member.character_id = any(play.character_ids)
  join ${characters} actor on actor.id = member.character_id
  where play.episode_id = ${episodes.id} and play.is_open and member.is_open
    and actor.deleted_at is null and actor.hidden_reason is null)`;

/** Nobody owns an episode of the row of `novels`, so its cover and title need not outlive it. */
export function hasNoBuyers(db: Db): SQL {
  return notExists(
    db
      .select({ id: episodes.id })
      .from(episodes)
      .where(and(eq(episodes.novelId, novels.id), isBought)),
  );
}

export function writtenBy(user: Asker): SQL {
  return sql`(${eq(novels.authorId, user.id)} and ${novels.deletedAt} is null)`;
}

/** Its author and admins change a novel's settings. The text is the author's alone. */
export function managedBy(user: Asker): SQL {
  return hasRole(user, 'admin') ? sql`${novels.deletedAt} is null` : writtenBy(user);
}

/** Whose page the viewer may open. Buyers also keep the episodes that they bought, which this does not cover. */
export function novelVisibleTo(user: Asker | null): SQL {
  return user ? sql`(${isListed} or ${managedBy(user)})` : isListed;
}

export type AdultAccess = 'allowed' | 'signIn' | 'underAge' | 'verify';

/** Whether the viewer may read adult-rated novels, or else what stands in the way. */
export function adultAccess({ user, clock }: ViewerContext): AdultAccess {
  if (!user) return 'signIn';
  if (user.birthDate > lastAdultBirthDate(clock.today())) return 'underAge';
  return isIdentityCurrent(user.identityVerifiedAt, clock.now()) ? 'allowed' : 'verify';
}

/** A cover is public once its novel has been, so that buyers still see it in their library, unless it is hidden. */
export async function coverAudience({ db, user }: ViewerContext, hash: string): Promise<ImageAudience> {
  const wasPublished = sql<boolean>`${novels.firstPublishedAt} is not null and ${novels.hiddenReason} is null`;
  const [novel] = await db
    .select({ wasPublished })
    .from(novels)
    .where(and(eq(novels.coverHash, hash), or(wasPublished, user ? managedBy(user) : undefined)))
    .orderBy(desc(wasPublished))
    .limit(1);
  if (!novel) return 'nobody';
  return novel.wasPublished ? 'everyone' : 'viewer';
}
