import type { Card } from '#domain/cards/card.ts';
import type { Lorebook } from '#domain/cards/lorebook.ts';
import { AppError, codeOf } from '#server/platform/errors.ts';
import { checkFileSize, hasSignature, toBuffer, tooLarge } from '../bytes.ts';
import { readPictureHeader } from '../pictures.ts';
import { endsWithZip, isZip, openZip, type Archive } from '../zip.ts';
import { parseJson, toCard, toLorebook } from './json.ts';
import { cardLimits } from './limits.ts';
import { keywordOf, pngSignature, readCardChunk, readChunks, writePng, type Chunk } from './png.ts';

export interface CardFile {
  card: Card;
  /** The portrait, as the file had it. It has not been decoded yet. */
  image?: Buffer;
}

interface Container {
  json: unknown;
  image?: Buffer;
  archive?: Archive;
}

const embedded = /^(?:embeded|embedded):\/\//i;

function parseChunk(chunk: Chunk): unknown {
  try {
    return parseJson(readCardChunk(chunk));
  } catch (error) {
    const isLimit = ['files.cardTextTooLarge', 'files.tooComplex'].includes(codeOf(error));
    if (isLimit || !(error instanceof AppError)) throw error;
    return undefined;
  }
}

function openPng(bytes: Buffer): Container {
  const chunks = readChunks(bytes);
  // An editor that appends its chunk leaves the older one before it.
  const [v3, v2] = ['ccv3', 'chara'].map((keyword) =>
    chunks.findLast((chunk) => keywordOf(chunk) === keyword),
  );
  if (!v3 && !v2) throw new AppError('files.pictureHasNoCard');
  const json = (v3 && parseChunk(v3)) ?? (v2 && parseChunk(v2));
  if (json === undefined) throw new AppError('files.cardDamaged');
  return { json, image: writePng(chunks.filter((chunk) => keywordOf(chunk) === undefined)) };
}

async function openCharx(bytes: Buffer): Promise<Container> {
  const archive = await openZip(bytes, cardLimits.unpackedBytes);
  // Zipping a folder by hand puts everything one level down.
  const [name = ''] = archive.names
    .filter((path) => /^(?:[^/]+\/)?card\.json$/i.test(path))
    .sort((a, b) => a.length - b.length);
  if ((archive.sizeOf(name) ?? 0) > cardLimits.textBytes)
    throw tooLarge('files.cardTextTooLarge', cardLimits.textBytes);
  const content = name ? await archive.read(name) : undefined;
  if (!content) throw new AppError('files.archiveHasNoCard');
  const folder = name.slice(0, -'card.json'.length);
  return { json: parseJson(content), archive: { ...archive, read: (path) => archive.read(folder + path) } };
}

async function open(
  file: Uint8Array,
  otherwise: 'files.notACard' | 'files.notALorebook',
): Promise<Container> {
  checkFileSize(file.length, cardLimits.fileBytes);
  const bytes = toBuffer(file);
  if (hasSignature(bytes, pngSignature)) return openPng(bytes);
  if (isZip(bytes) || endsWithZip(bytes)) return openCharx(bytes);
  if (await readPictureHeader(bytes)) throw new AppError('files.pictureHasNoCard');
  // An opening bracket, a code fence or a comment, in any of the encodings that we read.
  if (!/^[\s\0\xef\xbb\xbf\xfe\xff]*(?:[{[`/]|$)/.test(bytes.toString('latin1', 0, 1024)))
    throw new AppError(otherwise);
  return { json: parseJson(bytes) };
}

/** The main icon, when the file itself holds it. A remote address is never fetched. */
async function findIcon({ data }: Card, archive?: Archive): Promise<Buffer | undefined> {
  const icons = data.assets?.filter((asset) => asset.type === 'icon') ?? [];
  const uri = (icons.find((icon) => icon.name === 'main') ?? icons[0])?.uri ?? '';
  if (embedded.test(uri)) return archive?.read(uri.replace(embedded, ''));
  const prefix = /^data:[\w/+.-]*;base64,/i.exec(uri)?.[0];
  return prefix ? Buffer.from(uri.slice(prefix.length), 'base64') : undefined;
}

/** Reads a PNG, JSON or CHARX card of any version, as V3. */
export async function readCard(bytes: Uint8Array): Promise<CardFile> {
  const container = await open(bytes, 'files.notACard');
  const card = toCard(container.json);
  const image = container.image ?? (await findIcon(card, container.archive));
  const pixels = image && (await readPictureHeader(image))?.pixels;
  if (!pixels) return { card };
  if (pixels > cardLimits.pixels) {
    throw new AppError('files.pictureTooLarge', { status: 413, params: { max: cardLimits.pixels / 1e6 } });
  }
  return { card, image };
}

/** Reads a stand-alone lorebook, or takes the one out of a card. */
export async function readLorebook(bytes: Uint8Array): Promise<Lorebook> {
  return toLorebook((await open(bytes, 'files.notALorebook')).json);
}
