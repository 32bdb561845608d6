import { sql, type SQL } from 'drizzle-orm';
import { castMembers } from '#db/schema/characters/cast.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { contentReports } from '#db/schema/site/moderation.ts';
import { hasRole } from '#domain/roles.ts';
import type { Asker } from '#server/platform/asker.ts';

/** A temporary character is reached through its novel alone, so no list, chat or edit knows of it. */
const isKept = sql`(${characters.deletedAt} is null and not ${characters.isTemporary})`;

/** Listed for everyone: in lists, search, rankings and notices. */
export const isPublic: SQL = sql`(${characters.isPublic} and ${characters.hiddenReason} is null)`;

/** Anyone who has its address may open it, whether or not it is listed. */
const isOpenByLink = sql`((${characters.isPublic} or ${characters.isSharedByLink}) and ${characters.hiddenReason} is null)`;

/** Going private does not take it from moderators while a report on it is open, or it is hidden after one. */
export const isUnderReview: SQL = sql`(${isKept} and exists (select from ${contentReports}
  where ${contentReports.contentId} = ${characters.id}
    and (${contentReports.answeredAt} is null or ${characters.hiddenReason} is not null)))`;

/** The original of this character, and every variation of that. */
export function inFamilyOf(id: string): SQL {
  const original = sql`(select coalesce(parent_id, id) from characters named where named.id = ${id})`;
  return sql`(${characters.id} = ${original} or ${characters.parentId} = ${original})`;
}

export function ownedBy(user: Asker): SQL {
  return sql`(${characters.ownerId} = ${user.id} and ${isKept})`;
}

export function suggestedTo(user: Asker): SQL {
  return sql`(${characters.ownerId} = ${user.id} and ${characters.isTemporary} and ${characters.deletedAt} is null)`;
}

export function comesFrom(novelId: string): SQL {
  return sql`${characters.sourceNovel} ->> 'id' = ${novelId}`;
}

export function editableBy(user: Asker): SQL {
  return hasRole(user, 'admin') ? isKept : ownedBy(user);
}

/**
 * For a character that is asked for by its id, and never for a list. A private or hidden one is visible to its owner
 * and admins alone, and a deleted one to nobody.
 */
export function visibleTo(user: Asker | null): SQL {
  return user ? sql`(${isOpenByLink} or ${editableBy(user)})` : isOpenByLink;
}

/** What a list may show to this viewer, who has no link to it. */
export function listedFor(user: Asker | null): SQL {
  return user ? sql`(${isPublic} or ${editableBy(user)})` : isPublic;
}

const isPresent = sql`(${characters.deletedAt} is null and ${characters.hiddenReason} is null)`;

/** The author may write with it. An inactive member keeps its place, and rests until it is active again. */
export const isOnStage: SQL = sql`(${isPresent} and (${characters.isActive} or ${characters.isTemporary}))`;

/** The persona belongs to the novel, so readers keep it while the character rests. */
export const isOpenToReaders: SQL = sql`(${isPresent} and ${castMembers.isOpen})`;
