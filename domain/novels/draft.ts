import { blockText, type Block, type EpisodeDocument } from './document.ts';

/** Everything that an author writes for an episode. */
export interface DraftContent {
  title: string;
  document: EpisodeDocument;
  authorNote: string;
}

function isBlank(block: Block): boolean {
  return block.type !== 'image' && blockText(block).trim() === '';
}

export function hasBody(document: EpisodeDocument): boolean {
  return !document.every(isBlank);
}

export function isPresent({ title, document, authorNote }: DraftContent): boolean {
  return `${title}${authorNote}`.trim() !== '' || hasBody(document);
}

/** Without the blank paragraphs at either end. The document must have a body. */
export function trimDocument(document: EpisodeDocument): EpisodeDocument {
  const hasContent = (block: Block): boolean => !isBlank(block);
  return document.slice(document.findIndex(hasContent), document.findLastIndex(hasContent) + 1);
}

export function imageHashes(document: EpisodeDocument): string[] {
  return [...new Set(document.flatMap((block) => (block.type === 'image' ? [block.hash] : [])))];
}

// Postgres returns a JSON object's keys in an order of its own.
const keysInOrder = [
  'title',
  'authorNote',
  'document',
  'type',
  'align',
  'hash',
  'alt',
  'children',
  'text',
  'bold',
  'italic',
  'underline',
  'font',
];

/** Whether a reader would see no difference. Block ids are not compared. */
export function sameContent(a: DraftContent, b: DraftContent): boolean {
  return JSON.stringify(a, keysInOrder) === JSON.stringify(b, keysInOrder);
}

/** What the server put at the end of a draft, such as an AI episode or a picture. */
export interface Addition {
  blocks: EpisodeDocument;
  /** For a draft that has none. */
  title: string;
}

/** The blocks that the document lacks go at its end, or in the place of its blank lines. */
export function withAddition(document: EpisodeDocument, blocks: EpisodeDocument): EpisodeDocument {
  const missing = blocksMissingFrom(document, blocks);
  return missing.length === 0 ? document : [...(hasBody(document) ? document : []), ...missing];
}

export function blocksMissingFrom(document: EpisodeDocument, blocks: EpisodeDocument): EpisodeDocument {
  const ids = new Set(document.map((block) => block.id));
  return blocks.filter((block) => !ids.has(block.id));
}
