import { blockText, type EpisodeDocument } from '#domain/novels/document.ts';
import type { exportFormats } from '#domain/novels/vocabulary.ts';
import { toBuffer } from '../bytes.ts';
import { readManuscript } from './read/index.ts';
import { outlineEpisodes, sizeOf, type EpisodeOutline, type Size } from './split/episodes.ts';
import type { Book, Manuscript, Paragraph, Progress } from './types.ts';
import { writeDocx } from './write/docx.ts';
import { writeEpub } from './write/epub.ts';
import { writeTxt } from './write/txt.ts';

// Whole texts cross between threads as bytes of JSON, which are copied far faster than the objects in them.

/** A run of paragraphs that takes a few milliseconds to parse. */
export interface Piece {
  size: Size;
  json: Uint8Array;
}

const pieceWeight = 200_000;
const leafWeight = 50;
const parse = (json: Uint8Array): unknown => JSON.parse(toBuffer(json).toString());

function cut(paragraphs: Paragraph[]): Piece[] {
  const pieces: Piece[] = [];
  let [from, weight] = [0, 0];
  paragraphs.forEach((paragraph, at) => {
    weight += blockText(paragraph).length + leafWeight * paragraph.children.length;
    if (weight < pieceWeight && at + 1 < paragraphs.length) return;
    const own = paragraphs.slice(from, at + 1);
    pieces.push({ size: sizeOf(own), json: new TextEncoder().encode(JSON.stringify(own)) });
    [from, weight] = [at + 1, 0];
  });
  return pieces;
}

export async function readManuscriptInPieces(
  { name, content }: { name: string; content: Uint8Array },
  { progress }: { progress: Progress },
): Promise<Pick<Manuscript, 'pictures' | 'leftOut'> & { parts: EpisodeOutline[]; pieces: Piece[] }> {
  const { paragraphs, starts, pictures, leftOut } = await readManuscript(content, {
    fileName: name,
    progress,
  });
  return { parts: outlineEpisodes(paragraphs, starts), pieces: cut(paragraphs), pictures, leftOut };
}

/** For a manuscript that was stored as one file. */
export function cutManuscript(json: Uint8Array): Promise<Piece[]> {
  return Promise.resolve(cut(parse(json) as Paragraph[]));
}

interface BookOrder extends Omit<Book, 'episodes'> {
  format: (typeof exportFormats)[number];
  episodes: { title: string; json: Uint8Array }[];
  /** By hash. */
  pictures: Map<string, Uint8Array>;
}

/** Gives the file as base64. */
export async function writeBook({ format, episodes, pictures, ...details }: BookOrder): Promise<string> {
  const write = { txt: writeTxt, docx: writeDocx, epub: writeEpub }[format];
  const parsed = episodes.map(({ title, json }) => ({ title, document: parse(json) as EpisodeDocument }));
  const file = await write({ ...details, episodes: parsed }, (hash) => Promise.resolve(pictures.get(hash)));
  return file.toString('base64');
}
