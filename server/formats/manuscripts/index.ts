export { readManuscript } from './read/index.ts';
export {
  addSizes,
  checkEpisodeCount,
  glimpse,
  headLength,
  outlineEpisode,
  outlineEpisodes,
  sizeOf,
  splitEpisodes,
  type Size,
} from './split/episodes.ts';
export { nameEpisodes, recordedName } from './split/names.ts';
export * from './types.ts';
export { writeDocx } from './write/docx.ts';
export { writeEpub } from './write/epub.ts';
export { writeTxt } from './write/txt.ts';
