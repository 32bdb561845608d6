import type { Card } from '#domain/cards/card.ts';
import { characterLimits, type Gender } from '#domain/characters/vocabulary.ts';
import { ownPartOf } from './own-part.ts';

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
  const age =
    typeof value === 'string' ? Number.parseInt(value.normalize('NFKC').replace(/,(?=\d{3})/g, '')) : value;
  const { min, max } = characterLimits.age;
  return typeof age === 'number' && Number.isInteger(age) && age >= min && age <= max ? age : undefined;
}

// Labelled values only, as in `Age: 24` or `Age("24")`. "When she was 12 years old" is no statement of her age.
const labelled = (labels: string, value: string): RegExp =>
  new RegExp(`(?<![\\p{L}])(?:${labels})["*\\s]{0,3}[:=(]["*\\s]{0,3}(?:만 ?)?(${value})`, 'iu');
const agePattern = labelled('age|나이|연령|年齢|年龄|年齡', '\\d+(?:,\\d{3})?');
const genderPattern = labelled('gender|sex|성별|性別|性别', '[\\p{L}-]+');

/** The age and gender that a card gives, if it does. */
export function statedIn(card: Card): { age?: number; gender?: Gender } {
  const { data } = card;
  const own = ownPartOf(card);
  const text = `${data.description}\n${data.personality}`.normalize('NFKC');
  return {
    age: own.age ?? readAge(data.age) ?? readAge(agePattern.exec(text)?.[1]),
    gender: own.gender ?? readGender(data.gender) ?? readGender(genderPattern.exec(text)?.[1]),
  };
}
