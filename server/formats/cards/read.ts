import type { Card } from '#domain/characters/cards/card.ts';
import type { Lorebook } from '#domain/characters/cards/lorebook.ts';
import type { UnusedParts } from '#domain/characters/cards/unused.ts';
import { AppError } from '#server/platform/errors.ts';
import { tooLarge } from '../bytes.ts';
import { readPictureHeader } from '../pictures.ts';
import { isSafePath, mainIconOf, pack, pathOf } from './assets.ts';
import { openContainer, type Container } from './containers.ts';
import { isSheetFile, toCard, toLorebook, type Fields } from './dialects.ts';
import { findExpressions } from './expressions.ts';
import { cardLimits } from './limits.ts';
import { isPlaceholder } from './placeholder.ts';
import { listUnused, unusedInBook, unusedInCard, type Finding } from './unused.ts';

export interface CardFile {
  card: Card;
  /** The portrait, as the file had it. It has not been decoded yet. */
  image?: Uint8Array;
  /** The other files that came with it, as a ZIP file. */
  assets?: Uint8Array;
  unused: UnusedParts;
}

/** The main icon, when the file itself holds it. A remote address is never fetched. */
async function findIcon({ data }: Card, { files }: Container): Promise<Buffer | undefined> {
  const icon = mainIconOf(data);
  const path = icon && pathOf(icon);
  if (path !== undefined) return files?.get(path)?.();
  const uri = icon?.uri ?? (typeof data.avatar === 'string' ? data.avatar : '');
  const prefix = /^data:[\w/+.-]*;base64,/i.exec(uri)?.[0];
  return prefix ? Buffer.from(uri.slice(prefix.length), 'base64') : undefined;
}

async function portraitOf(card: Card, container: Container): Promise<Buffer | undefined> {
  const image = container.image ?? (await findIcon(card, container));
  const pixels = image && (await readPictureHeader(image))?.pixels;
  if (!pixels) return undefined;
  if (pixels > cardLimits.pixels)
    throw new AppError('files.pictureTooLarge', { status: 413, params: { max: cardLimits.pixels / 1e6 } });
  return (await isPlaceholder(image, pixels)) ? undefined : image;
}

async function cardIn(container: Container): Promise<CardFile> {
  const { json, files, dropped = [] } = container;
  const card = toCard(json);
  // An archive's several texts become one.
  if (container.dropped && Buffer.byteLength(JSON.stringify(card)) > 2 * cardLimits.textBytes)
    throw tooLarge('files.cardTextTooLarge', cardLimits.textBytes);
  const image = await portraitOf(card, container);
  const icon = image && mainIconOf(card.data);
  const others = [...(files ?? [])].filter(([path]) => container.image || !icon || path !== pathOf(icon));
  const kept = others.filter(([path]) => isSafePath(path));
  const assets = kept.length > 0 ? await pack(kept) : undefined;
  if (assets && assets.length > cardLimits.fileBytes)
    throw tooLarge('files.unpackedTooLarge', cardLimits.fileBytes);

  const absent = (card.data.assets ?? []).filter(
    (asset) => asset !== icon && !/^(?:data|ccdefault):/.test(asset.uri) && !files?.has(pathOf(asset) ?? ''),
  );
  const expressions = await findExpressions(card.data, (path) =>
    isSafePath(path) ? files?.get(path)?.() : undefined,
  );
  const shown = Object.values(expressions).map(({ path }) => path);
  const unused = listUnused([
    ...unusedInCard(card),
    ...others
      .filter(([path]) => !shown.includes(path))
      .map(([path]): Finding => [isSafePath(path) ? 'asset' : 'dropped', path]),
    ...absent.map(({ name, uri }): Finding => ['missing', name || uri]),
    ...dropped.map((name): Finding => ['dropped', name]),
  ]);
  return { card, image, assets, unused };
}

/** Reads any app's card, as V3. */
export async function readCard(bytes: Uint8Array): Promise<CardFile> {
  return cardIn(await openContainer(bytes, 'files.notACard'));
}

/** As `readCard`, but the admin's flat export comes back as it was parsed. */
export async function readCharacterFile(bytes: Uint8Array): Promise<CardFile | { sheetFile: Fields }> {
  const container = await openContainer(bytes, 'files.notACard');
  return isSheetFile(container.json) ? { sheetFile: container.json } : cardIn(container);
}

/** Reads a stand-alone lorebook, or takes the one out of a card. */
export async function readLorebook(bytes: Uint8Array): Promise<Lorebook> {
  return toLorebook((await openContainer(bytes, 'files.notALorebook')).json);
}

export async function readLorebookFile(bytes: Uint8Array): Promise<{ book: Lorebook; unused: UnusedParts }> {
  const book = await readLorebook(bytes);
  return { book, unused: listUnused(unusedInBook(book)) };
}
