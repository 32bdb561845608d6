import type { Font } from '#domain/novels/document.ts';

// An ordinary manuscript is tidied on import. These markers tell our own exports apart, so that they come back exactly.

/** Stands under each title in a TXT export. */
export const titleRule = '━'.repeat(23);

/** The names of Word styles. */
export const ownStyles = {
  text: 'Episode Text',
  quote: 'Episode Quote',
  caption: 'Episode Caption',
  bookTitle: 'Book Cover Title',
  bookDetails: 'Book Cover Details',
} as const;

/** The class of an episode's body in an EPUB. */
export const episodeClass = 'inyeon-episode';

/** Word has no generic families, so each of the editor's fonts has a stand-in. */
export const wordFonts: Record<Font, string> = {
  serif: 'Batang',
  'sans-serif': 'Malgun Gothic',
  monospace: 'GulimChe',
  cursive: 'Gungsuh',
  fantasy: 'Impact',
};
