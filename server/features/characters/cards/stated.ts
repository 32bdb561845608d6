import type { Card } from '#domain/characters/cards/card.ts';
import { plainText } from '#domain/characters/cards/render.ts';
import type { Gender } from '#domain/characters/vocabulary.ts';
import { truncate } from '#domain/text.ts';
import { leadingAge, ownAgeIn } from './own-age.ts';
import { ownPartOf } from './own-part.ts';
import { ownValues } from './subject.ts';

const genderWords: Record<Gender, RegExp> = {
  female: /^(?:female|woman|girl|f|여성|여자|여|女性?)$/i,
  male: /^(?:male|man|boy|m|남성|남자|남|男性?)$/i,
  other: /^(?:other|non-?binary|기타|その他|其他)$/i,
};

export function readGender(word: unknown): Gender | undefined {
  const typed = typeof word === 'string' ? word.trim() : '';
  return (Object.keys(genderWords) as Gender[]).find((gender) => genderWords[gender].test(typed));
}

export function readAge(value: unknown): number | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  return leadingAge(String(value).normalize('NFKC').trim())?.age;
}

function ownGenderIn(texts: string[], names: string[]): Gender | undefined {
  const [first] = texts.flatMap((text) => ownValues(text, names, 'gender|sex|성별|性別|性别'));
  return readGender(first?.value.match(/^[\p{L}-]+/u)?.[0]);
}

/** The age and gender that a card gives, if it does. An age from our own export has no phrase. */
export function statedIn(card: Card): { age?: number; agePhrase?: string; gender?: Gender } {
  const { data } = card;
  const own = ownPartOf(card);
  const texts = [data.description, data.personality].map((text) => plainText(text.slice(0, 20_000)));
  const names = [data.name, data.nickname ?? ''].map((name) => name.slice(0, 100).normalize('NFKC'));
  const gender = own.gender ?? readGender(data.gender) ?? ownGenderIn(texts, names);
  if (own.age !== undefined) return { age: own.age, gender };
  const field = readAge(data.age);
  if (field !== undefined) return { age: field, agePhrase: truncate(`age: ${String(data.age)}`, 50), gender };
  const { age, phrase } = ownAgeIn(texts, names) ?? {};
  return { age, agePhrase: phrase, gender };
}
