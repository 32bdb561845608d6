export { accessOf, findEpisode, findNovel } from './access.ts';
export { withCounts } from './counts.ts';
export { byNumber, byTime, pageFrom } from './ordering.ts';
export { assertParagraph, blockId, excerptOf } from './paragraphs.ts';
export { coverColumns } from './views.ts';
