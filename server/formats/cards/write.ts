import type { Card } from '#domain/characters/cards/card.ts';
import { entriesOf, type Expressions } from '#domain/characters/expressions.ts';
import { toBuffer } from '../bytes.ts';
import { openZip } from '../zip.ts';
import { mainIconOf, pack, pathOf, type Asset, type FileToPack } from './assets.ts';
import { expressionAssets } from './expressions.ts';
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
  expressions?: Expressions<Uint8Array>;
  /** As `readCard` gave them. */
  assets?: Uint8Array;
}

async function encode(picture: Uint8Array, format: 'png' | 'webp' | 'jpeg'): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(picture).toFormat(format).toBuffer();
}

const newAsset = (type: string, name: string): Asset => ({
  ...{ type, name, ext: 'png' },
  uri: `embeded://assets/${type}/images/${name}.png`,
});

/** The portrait is the main icon. It and each expression keep the name and path that they came with, where they can. */
async function writeCharx({ card, portrait, expressions = {}, assets }: CardOrder): Promise<Buffer> {
  const archive = assets && (await openZip(toBuffer(assets), cardLimits.unpackedBytes));
  const files = new Map<string, FileToPack[1]>(
    archive?.names.map((path) => [path, () => archive.read(path)]),
  );
  let listed = card.data.assets?.map((asset) => ({
    ...asset,
    uri: asset.uri.replace(/^__asset:/, 'embeded://'),
  }));
  function put(picture: Uint8Array, old: Asset | undefined, fresh: Asset): void {
    const asset =
      old && /^(?:[\w-]+\/)*[\w-]+\.(?:png|webp|jpe?g)$/.test(pathOf(old) ?? '') ? old : { ...old, ...fresh };
    const path = pathOf(asset) ?? '';
    files.set(path, () =>
      encode(picture, path.endsWith('png') ? 'png' : path.endsWith('webp') ? 'webp' : 'jpeg'),
    );
    listed = old ? listed?.map((other) => (other === old ? asset : other)) : [asset, ...(listed ?? [])];
  }
  for (const [name, picture] of entriesOf(expressions))
    put(picture, expressionAssets({ assets: listed })[name], newAsset('emotion', name));
  if (portrait) put(portrait, mainIconOf({ ...card.data, assets: listed }), newAsset('icon', 'main'));
  const json = toJson({ ...card, data: { ...card.data, assets: listed } });
  return pack([['card.json', async () => json], ...files]);
}

export async function writeCard(order: CardOrder): Promise<Uint8Array> {
  const { card, format, portrait } = order;
  if (format === 'json') return writeCardJson(card);
  if (format === 'charx') return writeCharx(order);
  return writeCardPng(card, await (portrait ? encode(portrait, 'png') : placeholder()));
}
