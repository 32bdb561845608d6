import type { CharacterSheet } from '#domain/characters/sheet.ts';
import { detectLocale } from '#domain/detect-locale.ts';
import { defaultLocale, type Localised } from '#domain/locale.ts';
import { isMinor, romanceAllowed, type Ages } from './age.ts';
import { sentences } from './rules/words.ts';
import { sheetRefusalOf } from './text.ts';

const friendlyGreetings: Localised = {
  ko: '*반갑게 손을 흔든다.*\n왔구나! 오늘 하루는 어땠어?',
  en: '*Waves hello.*\nThere you are! How has your day been?',
  ja: '*軽く手を振る。*\n来たんだね！今日はどんな一日だった？',
  'zh-CN': '*朝你挥了挥手。*\n你来啦！今天过得怎么样？',
  'zh-TW': '*朝你揮了揮手。*\n你來啦！今天過得還好嗎？',
};

/** A copy of a JSON value with every text edited. A list drops the items that end up empty. */
function editTexts<T>(value: T, edit: (text: string) => string): T {
  return JSON.parse(JSON.stringify(value), (_key, item: unknown) => {
    if (typeof item === 'string') return edit(item);
    return Array.isArray(item) ? item.filter(Boolean) : item;
  }) as T;
}

function isIntimate(text: string): boolean {
  return sheetRefusalOf(text, { involvesMinor: true }) !== undefined;
}

function withoutRomance(sheet: CharacterSheet): CharacterSheet {
  const { personality, relationships, speech, greeting, tagline } = sheet;
  const { trpgData } = personality;
  // A couple's lines can be romantic without one telling word, so none of them is kept.
  const isCouple = relationships.type === 'lover' || relationships.attitude === 'romantic';
  const isPlatonic = (text: string): boolean => !isCouple && !isIntimate(text);
  return {
    ...sheet,
    tagline: isPlatonic(tagline) ? tagline : '',
    greeting: isPlatonic(greeting)
      ? greeting
      : friendlyGreetings[detectLocale(greeting || tagline, defaultLocale)],
    personality: {
      ...personality,
      trpgData: trpgData && {
        ...trpgData,
        behaviorTraits: { ...trpgData.behaviorTraits, romance: Math.min(0, trpgData.behaviorTraits.romance) },
      },
    },
    speech: {
      ...speech,
      examples: speech.examples.filter(isPlatonic),
      catchphrases: speech.catchphrases.filter(isPlatonic),
    },
    relationships: {
      type: relationships.type === 'lover' ? 'friend' : relationships.type,
      attitude: relationships.attitude === 'romantic' ? 'friendly' : relationships.attitude,
      withUser: isPlatonic(relationships.withUser) ? relationships.withUser : '',
      history: isPlatonic(relationships.history) ? relationships.history : '',
    },
  };
}

/** Drops each sentence that a user would be refused. */
export function makeTextsSafe<Value>(age: number, value: Value): Value {
  const involvesMinor = isMinor(age);
  return editTexts(value, (text) =>
    sentences(text)
      .filter((sentence) => !sheetRefusalOf(sentence, { involvesMinor }))
      .join('')
      .trim(),
  );
}

/** For what a model wrote, where nobody can be asked to fix it. */
export function makeSheetSafe(age: number, sheet: CharacterSheet): CharacterSheet {
  return makeTextsSafe(age, isMinor(age) ? withoutRomance(sheet) : sheet);
}

/** The sheet as this user meets it: to someone under 19, a lover is a friend. */
export function sheetForUser(sheet: CharacterSheet, ages: Ages): CharacterSheet {
  return romanceAllowed(ages) ? sheet : withoutRomance(sheet);
}
