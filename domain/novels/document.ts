export const episodeLimits = {
  /** Counted with spaces and line breaks. */
  characters: 100_000,
  title: 100,
  /** A draft takes a title or a note of this length, so that one that is too long never keeps the text from being saved. */
  asTyped: 100_000,
  blocks: 20_000,
  leaves: 50_000,
  images: 100,
  alt: 300,
} as const;

export const fonts = ['serif', 'sans-serif', 'monospace', 'cursive', 'fantasy'] as const;
export type Font = (typeof fonts)[number];

export const alignments = ['center', 'right'] as const;
export type Alignment = (typeof alignments)[number];

export interface Marks {
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  font?: Font;
}

/** A run of text. A `\n` in it is a break inside the paragraph. */
export interface Leaf extends Marks {
  text: string;
}

export interface TextBlock {
  type: 'paragraph' | 'quote';
  /** Stays the same through edits, since comments on a paragraph point at it. */
  id: string;
  align?: Alignment;
  children: Leaf[];
}

export interface ImageBlock {
  type: 'image';
  id: string;
  hash: string;
  alt: string;
  width: number;
  height: number;
  aiGenerated?: boolean;
  children: [{ text: '' }];
}

export type Block = TextBlock | ImageBlock;

/** An episode as it is stored, which is also the editor's Slate value. It has at least one block. */
export type EpisodeDocument = Block[];

export function newBlockId(): string {
  return Math.floor(Math.random() * 36 ** 8)
    .toString(36)
    .padStart(8, '0');
}

/** The first block with an id keeps it. A repeated, missing or malformed id is replaced. */
export function repairBlockIds<Item extends { id?: unknown }>(blocks: Item[]): (Item & { id: string })[] {
  const taken = new Set<string>();
  return blocks.map((block) => {
    let id = typeof block.id === 'string' && /^[\w-]{1,36}$/.test(block.id) ? block.id : newBlockId();
    while (taken.has(id)) id = newBlockId();
    taken.add(id);
    return { ...block, id };
  });
}

function sameMarks(a: Marks, b: Marks): boolean {
  return !a.bold === !b.bold && !a.italic === !b.italic && !a.underline === !b.underline && a.font === b.font;
}

/** Leaves as Slate keeps them: like neighbours joined, no unset mark, and none empty unless it is alone. */
export function mergeLeaves(leaves: Leaf[]): Leaf[] {
  const merged: Leaf[] = [];
  for (const leaf of leaves) {
    if (leaf.text === '') continue;
    const last = merged.at(-1);
    if (last && sameMarks(last, leaf)) last.text += leaf.text;
    else {
      const { text, bold, italic, underline, font } = leaf;
      merged.push({
        text,
        ...(bold && { bold }),
        ...(italic && { italic }),
        ...(underline && { underline }),
        ...(font && { font }),
      });
    }
  }
  return merged.length > 0 ? merged : [{ text: '' }];
}

export function blockText({ children }: { children: Leaf[] }): string {
  return children.map((leaf) => leaf.text).join('');
}

/** The paragraphs joined by `\n`. Images add nothing. */
export function documentText(document: EpisodeDocument): string {
  return document
    .filter((block) => block.type !== 'image')
    .map(blockText)
    .join('\n');
}

/** One paragraph for each line. */
export function documentFromText(text: string): EpisodeDocument {
  const lines = text.split(/\r\n?|\n/);
  return repairBlockIds(
    lines.map((line): TextBlock => ({ type: 'paragraph', id: '', children: [{ text: line }] })),
  );
}
