import { sql, type SQL } from 'drizzle-orm';
import { castMembers } from '#db/schema/characters/cast.ts';
import { characters } from '#db/schema/characters/characters.ts';

const isPresent = sql`(${characters.deletedAt} is null and ${characters.hiddenReason} is null)`;

/** The author may write with it. An inactive member keeps its place, and rests until it is active again. */
export const isOnStage: SQL = sql`(${isPresent} and (${characters.isActive} or ${characters.isTemporary}))`;

/** The persona belongs to the novel, so readers keep it while the character rests. */
export const isOpenToReaders: SQL = sql`(${isPresent} and ${castMembers.isOpen})`;
