import { AppError, codeOf } from '#server/platform/errors.ts';
import { checkFileSize, hasSignature, toBuffer, tooLarge } from '../bytes.ts';
import { readPictureHeader } from '../pictures.ts';
import { endsWithZip, isZip, openZip } from '../zip.ts';
import { readByaf } from './byaf.ts';
import { cardLimits } from './limits.ts';
import { parseJson, parseYaml } from './parse.ts';
import { keywordOf, pngSignature, readCardChunk, readChunks, writePng, type Chunk } from './png.ts';

/** What a file holds, whichever kind it is. */
export interface Container {
  json: unknown;
  image?: Buffer;
  /** The other files in it, by their paths. */
  files?: Map<string, () => Promise<Buffer | undefined>>;
  /** What has no place in a card. */
  dropped?: string[];
}

const assetChunk = /^chara-ext-asset_:?/;
const systemFile = /(?:^|\/)(?:__MACOSX\/|\.DS_Store$|Thumbs\.db$)/;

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
  const files = chunks.flatMap((chunk) => {
    if (!assetChunk.test(keywordOf(chunk) ?? '') || chunk.type !== 'tEXt') return [];
    const [keyword = '', content = ''] = chunk.data.toString('latin1').split('\0', 2);
    return [[keyword.replace(assetChunk, ''), async () => Buffer.from(content, 'base64')] as const];
  });
  if (files.length > cardLimits.assets)
    throw new AppError('files.archiveTooManyFiles', { params: { max: cardLimits.assets } });
  return {
    json,
    image: writePng(chunks.filter((chunk) => keywordOf(chunk) === undefined)),
    files: new Map(files),
  };
}

/** A CHARX, or a Backyard archive. */
async function openArchive(bytes: Buffer): Promise<Container> {
  const archive = await openZip(bytes, cardLimits.unpackedBytes);
  const names = archive.names.filter((path) => !systemFile.test(path)).sort((a, b) => a.length - b.length);
  // Zipping a folder by hand puts everything one level down.
  const cardPath = names.find((path) => /^(?:[^/]+\/)?card\.json$/i.test(path));
  const main = cardPath ?? names.find((path) => /^(?:[^/]+\/)?manifest\.json$/i.test(path));
  if (main === undefined) throw new AppError('files.archiveHasNoCard');
  const folder = main.slice(0, main.lastIndexOf('/') + 1);
  const inside = names.filter((path) => path.startsWith(folder)).sort();
  const files = new Map(inside.map((path) => [path.slice(folder.length), () => archive.read(path)]));

  async function takeJson(path: string): Promise<unknown> {
    if ((archive.sizeOf(folder + path) ?? 0) > cardLimits.textBytes)
      throw tooLarge('files.cardTextTooLarge', cardLimits.textBytes);
    files.delete(path);
    const content = await archive.read(folder + path);
    return content && parseJson(content);
  }
  const first = await takeJson(main.slice(folder.length));
  const { json, dropped } = cardPath ? { json: first, dropped: [] } : await readByaf(first, takeJson);
  return { json, files, dropped: [...dropped, ...names.filter((path) => !path.startsWith(folder))] };
}

export async function openContainer(
  file: Uint8Array,
  otherwise: 'files.notACard' | 'files.notALorebook',
): Promise<Container> {
  checkFileSize(file.length, cardLimits.fileBytes);
  const bytes = toBuffer(file);
  if (hasSignature(bytes, pngSignature)) return openPng(bytes);
  if (isZip(bytes) || endsWithZip(bytes)) return openArchive(bytes);
  if (await readPictureHeader(bytes)) throw new AppError('files.pictureHasNoCard');
  // Its ASCII marks, which are the same in every encoding that we read.
  const marks = bytes
    .toString('latin1', 0, cardLimits.textBytes)
    .replaceAll('\0', '')
    .replace(/^[\s\xef\xbb\xbf\xfe\xff]+/, '');
  if (!/^[{[]/.test(marks) && /^(?:(?:char_)?name|context|greeting) ?:/m.test(marks))
    return { json: parseYaml(bytes) };
  // An opening bracket, a code fence or a comment.
  if (!/^(?:[{[`/]|$)/.test(marks)) throw new AppError(otherwise);
  return { json: parseJson(bytes) };
}
