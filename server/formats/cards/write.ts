import type { Card } from '#domain/characters/cards/card.ts';
import { toBuffer } from '../bytes.ts';
import { openZip } from '../zip.ts';
import { mainIconOf, pack, pathOf, type FileToPack } from './assets.ts';
import { cardLimits } from './limits.ts';
import { placeholder } from './placeholder.ts';
import { cardChunk, keywordOf, readChunks, writePng } from './png.ts';

const toJson = (value: object): Buffer => Buffer.from(JSON.stringify(value));

export function writeCardJson(card: Card): Buffer {
  return toJson(card);
}

/** Puts the card into a PNG as both V2 and V3, in place of any card that it held. */
export function writeCardPng(card: Card, png: Uint8Array): Buffer {
  const chunks = readChunks(toBuffer(png)).filter(
    (chunk) => !['chara', 'ccv3'].includes(keywordOf(chunk) ?? ''),
  );
  const v2 = { ...card, spec: 'chara_card_v2', spec_version: '2.0' };
  return writePng(chunks.toSpliced(-1, 0, cardChunk('chara', toJson(v2)), cardChunk('ccv3', toJson(card))));
}

export interface CardOrder {
  card: Card;
  format: 'png' | 'json' | 'charx';
  portrait?: Uint8Array;
  /** As `readCard` gave them. */
  assets?: Uint8Array;
}

async function encode(picture: Uint8Array, format: 'png' | 'webp' | 'jpeg'): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(picture).toFormat(format).toBuffer();
}

const newIcon = { type: 'icon', name: 'main', uri: 'embeded://assets/icon/images/main.png', ext: 'png' };

/** The portrait is the main icon, at that icon's old path where it can be. */
async function writeCharx({ card, portrait, assets }: CardOrder): Promise<Buffer> {
  const archive = assets && (await openZip(toBuffer(assets), cardLimits.unpackedBytes));
  const files = new Map<string, FileToPack[1]>(
    archive?.names.map((path) => [path, () => archive.read(path)]),
  );
  let listed = card.data.assets?.map((asset) => ({
    ...asset,
    uri: asset.uri.replace(/^__asset:/, 'embeded://'),
  }));
  if (portrait) {
    const old = mainIconOf({ ...card.data, assets: listed });
    const icon =
      old && /^(?:[\w-]+\/)*[\w-]+\.(?:png|webp|jpe?g)$/.test(pathOf(old) ?? '')
        ? old
        : { ...old, ...newIcon };
    const path = pathOf(icon) ?? '';
    files.set(path, () =>
      encode(portrait, path.endsWith('png') ? 'png' : path.endsWith('webp') ? 'webp' : 'jpeg'),
    );
    listed = old ? listed?.map((asset) => (asset === old ? icon : asset)) : [icon, ...(listed ?? [])];
  }
  const json = toJson({ ...card, data: { ...card.data, assets: listed } });
  return pack([['card.json', async () => json], ...files]);
}

export async function writeCard(order: CardOrder): Promise<Uint8Array> {
  const { card, format, portrait } = order;
  if (format === 'json') return writeCardJson(card);
  if (format === 'charx') return writeCharx(order);
  return writeCardPng(card, await (portrait ? encode(portrait, 'png') : placeholder()));
}
