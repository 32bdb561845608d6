import { romanize } from 'es-hangul';
import type { CharacterSheet } from '#domain/characters/sheet.ts';
import { detectLocale } from '#domain/detect-locale.ts';
import type { Locale } from '#domain/locale.ts';
import type { ChatPhrases } from './phrases/types.ts';

export interface Speaker {
  name: string;
  age: number;
  sheet: CharacterSheet;
}

type Facts = Record<keyof ChatPhrases['about'] | 'catchphrases', string[]>;

/** An asterisk would open narration in the middle of speech. */
function spoken(text: string): string {
  return text.replaceAll('*', '').trim();
}

export function nameIn(language: Locale, name: string): string {
  if (language === 'ko') return spoken(name);
  return spoken(name).replace(/[가-힣]+/gu, (hangul) =>
    romanize(hangul).replace(/^./u, (first) => first.toUpperCase()),
  );
}

/** What a character can say about itself. The demo cannot translate, so texts in another language are left out. */
export function factsIn(language: Locale, { name, age, sheet }: Speaker): Facts {
  const { preferences, background, speech } = sheet;
  // One item is too short to tell Japanese from Chinese, so the sheet as a whole is asked too.
  const sheetLanguage = detectLocale(
    [sheet.greeting, ...preferences.likes, ...preferences.hobbies].join(' '),
    language,
  );
  const usable = (texts: string[]): string[] =>
    texts.map(spoken).filter((text) => text && sheetLanguage === language && isWrittenIn(language, text));
  return {
    name: [nameIn(language, name)],
    age: [String(age)],
    job: usable([background.occupation]),
    hobby: usable(preferences.hobbies),
    food: usable([preferences.favorites.food]),
    likes: usable(preferences.likes),
    howAreYou: usable([...preferences.likes, ...preferences.hobbies]),
    catchphrases: usable(speech.catchphrases),
  };
}

function isWrittenIn(language: Locale, text: string): boolean {
  if (language !== 'ko' && /\p{Script=Hangul}/u.test(text)) return false;
  return detectLocale(text, language) === language;
}
