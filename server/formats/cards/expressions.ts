import type { CardData } from '#domain/characters/cards/card.ts';
import { entriesOf, type Expression, type Expressions } from '#domain/characters/expressions.ts';
import { toBuffer } from '../bytes.ts';
import { readPictureHeader } from '../pictures.ts';
import { openZip } from '../zip.ts';
import { pathOf, type Asset } from './assets.ts';
import { cardLimits } from './limits.ts';

/** What other apps and their users call each, the closest word first. */
const words: Record<Expression, string[]> = {
  happy: ['happy', 'joy', 'smile', 'smiling', 'amusement', '기쁨', '행복', '웃음', '미소'],
  sad: ['sad', 'sadness', 'grief', 'crying', '슬픔', '울음'],
  angry: ['angry', 'anger', 'annoyance', 'annoyed', '화남', '분노'],
  surprised: ['surprised', 'surprise', 'shocked', '놀람'],
  love: ['love', 'loving', 'blush', 'blushing', '애정', '사랑', '설렘'],
  curious: ['curious', 'curiosity', '궁금함', '호기심'],
};

/** `Seoyun_happy2.png` has the word `happy`. */
const wordsIn = ({ name }: Asset): string[] =>
  name
    .normalize()
    .toLowerCase()
    .split(/\P{L}+/u);

/** The asset that stands for each emotion, among those that the card's own file holds. */
export function expressionAssets({ assets = [] }: Pick<CardData, 'assets'>): Expressions<Asset> {
  const pictures = assets
    .filter((asset) => ['emotion', 'x-risu-asset'].includes(asset.type) && pathOf(asset) !== undefined)
    .map((asset) => ({ asset, named: wordsIn(asset) }));
  return Object.fromEntries(
    entriesOf(words).map(([name, known]) => [
      name,
      known.flatMap((word) => pictures.filter(({ named }) => named.includes(word)))[0]?.asset,
    ]),
  );
}

export interface ExpressionFile {
  path: string;
  content: Uint8Array;
}

/** Leaves out a file that is no picture, or too large a one. */
export async function findExpressions(
  data: Pick<CardData, 'assets'>,
  read: (path: string) => Promise<Buffer | undefined> | undefined,
): Promise<Expressions<ExpressionFile>> {
  const found: Expressions<ExpressionFile> = {};
  for (const [name, asset] of entriesOf(expressionAssets(data))) {
    const path = pathOf(asset) ?? '';
    const content = await read(path);
    const pixels = content && (await readPictureHeader(content))?.pixels;
    if (content && pixels && pixels <= cardLimits.pixels) found[name] = { path, content };
  }
  return found;
}

/** `archive` is as `readCard` gave it. */
export async function readExpressions(
  input: Pick<CardData, 'assets'> & { archive: Uint8Array },
): Promise<Expressions<ExpressionFile>> {
  const archive = await openZip(toBuffer(input.archive), cardLimits.unpackedBytes);
  return findExpressions(input, (path) => archive.read(path));
}
