import type { CharacterSheet } from '#domain/characters/sheet.ts';
import type { Gender } from '#domain/characters/vocabulary.ts';
import { truncate } from '#domain/text.ts';
import { isDrawable, isMinor, safeImagePrompt } from '#server/features/base/index.ts';
import type { Look } from '#server/providers/image/types.ts';

interface Sitter {
  age: number;
  gender: Gender;
  sheet: CharacterSheet;
}

const maxTraits = 3;
const maxDetailLength = 400;

function figure(age: number, gender: Gender): string {
  const nouns = isMinor(age) ? { female: 'girl', male: 'boy' } : { female: 'woman', male: 'man' };
  const noun = gender === 'other' ? 'androgynous person' : nouns[gender];
  if (age <= 15) return `child, ${noun}`;
  if (age <= 25) return `young ${noun}`;
  return age <= 35 ? `adult ${noun}` : `middle-aged ${noun}`;
}

export function portraitPrompt({ name, age, gender, sheet }: Sitter & { name: string }, wish = ''): string {
  const { description, style, details } = sheet.appearance;
  const facts = Object.entries({
    Subject: figure(age, gender),
    Hair: details.hairColor,
    Eyes: details.eyeColor,
    Skin: details.skinTone,
    Features: details.distinguishingFeatures.join(', '),
    Clothes: style,
    Impression: description,
    'Expression to suggest': sheet.personality.traits.slice(0, maxTraits).join(', '),
  })
    .filter(([, value]) => value)
    .map(([label, value]) => `${label}: ${truncate(value, maxDetailLength)}.`)
    .filter((fact) => isDrawable(age, fact));
  const opening = (who: string): string =>
    `Upper-body portrait of ${who}an original fictional character, as a polished Korean webtoon illustration.`;
  return safeImagePrompt({
    age,
    bodyType: details.bodyType,
    description: [
      isDrawable(age, opening(`${name}, `)) ? opening(`${name}, `) : opening(''),
      ...facts,
      ...(wish ? [`Request: ${wish}.`] : []),
      'One person facing the viewer, soft light, a plain pastel background, no lettering.',
    ].join(' '),
  });
}

export function lookOf({ seed, age, gender, sheet }: Sitter & { seed: string }): Look {
  const { style, details } = sheet.appearance;
  return {
    seed,
    age,
    gender,
    hair: details.hairColor,
    eyes: details.eyeColor,
    skin: details.skinTone,
    clothes: style,
    features: details.distinguishingFeatures.join(', '),
  };
}
