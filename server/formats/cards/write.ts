import type { Card } from '#domain/cards/card.ts';
import { toBuffer } from '../bytes.ts';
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
