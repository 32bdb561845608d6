export {
  adultAccess,
  isHidden,
  isListed,
  isPublished,
  managedBy,
  novelVisibleTo,
  writtenBy,
  type AdultAccess,
} from './policy.ts';
export {
  episodeNaming,
  namingColumns,
  novelCover,
  searchTermsOf,
  toCover,
  type Episode,
  type Novel,
} from './views.ts';
export { ownEpisodeIds, ownNovelIds } from './personal-data.ts';
export { recountReactions } from './reactions.ts';
export { assertNoMinors, holdMembers, type HeldMember } from './cast-ages.ts';
