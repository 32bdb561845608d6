import { eq } from 'drizzle-orm';
import { manuscriptImports } from '#db/schema/novels/studio.ts';
import { toBuffer } from '#server/formats/bytes.ts';
import { addSizes, sizeOf, type Paragraph, type Size } from '#server/formats/manuscripts/index.ts';
import type { Services } from '#server/platform/context.ts';
import { authorOf, gone, keyOf, removeFiles, type Import } from './store.ts';

/** A stored manuscript, of which only the pieces that are asked about are loaded. A range leaves out its end. */
export interface Paragraphs {
  count: number;
  slice(from: number, to?: number): Promise<Paragraph[]>;
  sizeOf(from: number, to?: number): Promise<Size>;
}

export async function storePieces(
  { files }: Services,
  id: string,
  pieces: { json: Uint8Array }[],
): Promise<void> {
  for (const [at, { json }] of pieces.entries()) await files.put(keyOf(id, at), toBuffer(json));
}

async function load({ files }: Services, key: string): Promise<Buffer> {
  const stored = await files.get(key);
  if (!stored) throw gone();
  return stored;
}

async function cutWhole(services: Services, { id, novelId }: Import): Promise<Size[]> {
  const author = await authorOf(services, novelId);
  const cut = await services.workers.run('cutManuscript', await load(services, keyOf(id, 'whole')), {
    memberId: author.id,
  });
  await storePieces(services, id, cut);
  const pieces = cut.map(({ size }) => size);
  const [kept] = await services.db
    .update(manuscriptImports)
    .set({ pieces })
    .where(eq(manuscriptImports.id, id))
    .returning({ id: manuscriptImports.id });
  if (!kept) await removeFiles(services, { id, pieces });
  return pieces;
}

export async function openParagraphs(services: Services, found: Import): Promise<Paragraphs> {
  let count = 0;
  const pieces = (found.pieces ?? (await cutWhole(services, found))).map((size, at) => ({
    at,
    size,
    start: count,
    end: (count += size.paragraphs),
  }));
  type Piece = (typeof pieces)[number];
  const touching = (from: number, to: number): Piece[] =>
    pieces.filter(({ start, end }) => start < to && end > from);
  let last: { at: number; paragraphs: Paragraph[] } | undefined;

  async function cutFrom({ at, start }: Piece, from: number, to: number): Promise<Paragraph[]> {
    if (last?.at !== at)
      last = {
        at,
        paragraphs: JSON.parse((await load(services, keyOf(found.id, at))).toString()) as Paragraph[],
      };
    return last.paragraphs.slice(Math.max(0, from - start), to - start);
  }

  return {
    count,
    async slice(from, to = count) {
      const parts: Paragraph[][] = [];
      for (const piece of touching(from, to)) parts.push(await cutFrom(piece, from, to));
      return parts.flat();
    },
    async sizeOf(from, to = count) {
      let sum = sizeOf([]);
      for (const piece of touching(from, to)) {
        const isWhole = piece.start >= from && piece.end <= to;
        sum = addSizes(sum, isWhole ? piece.size : sizeOf(await cutFrom(piece, from, to)));
      }
      return sum;
    },
  };
}
