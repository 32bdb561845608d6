export { assertNoMinors, holdMembers, type HeldMember } from './cast-ages.ts';
export { noticesOf } from './notices.ts';
export { ownNovelIds } from './personal-data.ts';
export {
  creditedAuthorId,
  isHidden,
  isListed,
  isPlayable,
  isPublished,
  managedBy,
  novelVisibleTo,
  writtenBy,
} from './policy.ts';
export { accessOf, findEpisode, findNovel } from './reading/access.ts';
export { listedFor as novelsListedFor, listedNovelsAmong } from './reading/browse.ts';
export { withCounts } from './reading/counts.ts';
export { assertParagraph, blockId, excerptOf } from './reading/paragraphs.ts';
export { passOf } from './reading/passes.ts';
export { popularNovelIds, setPopularity } from './reading/popularity.ts';
export { readerOf } from './reading/reader.ts';
export { coverColumns, novelCard, type NovelCard } from './reading/views.ts';
export { episodeWriting, inNovel, ownEpisode, ownNovel } from './studio/access.ts';
export { createEpisode, summaryOf } from './studio/episode/add.ts';
export { appendToDraft, markEpisodeAiAssisted } from './studio/episode/append.ts';
export { discardUntouched } from './studio/episode/order.ts';
export { precedingText } from './studio/episode/preceding.ts';
export { draftOf } from './studio/episode/read.ts';
export { failingAs } from './studio/failing-as.ts';
export { addImage, assertRoomForImage } from './studio/images.ts';
export { createNovel, deleteNovel, markAiAssisted, setAiCover, updateNovel } from './studio/novel/change.ts';
export { settingsInput } from './studio/novel/settings.ts';
export { seedSerial, type ShippedSerial } from './studio/seed.ts';
export { episodesChanged, novelChanged } from './studio/topics.ts';
export {
  episodeNaming,
  namingColumns,
  novelCover,
  searchTermsOf,
  toCover,
  type Episode,
  type Novel,
} from './views.ts';
export { viewersOfBoth } from './reading/view-sums.ts';
