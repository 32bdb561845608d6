import { isMinor } from '#domain/base/safety.ts';
import type { CreationInput } from '#domain/characters/creation.ts';
import type { Concept, GeneratedSheet } from '#domain/characters/generated.ts';
import { rollBrief } from '#domain/characters/roll.ts';
import {
  appearanceStyles,
  type Attitude,
  type bodyTypes,
  type Relationship,
} from '#domain/characters/vocabulary.ts';
import { voiceOf, type Voice } from '#domain/characters/voice.ts';
import type { Locale, Localised } from '#domain/locale.ts';
import { seededRandom, type Random } from '#domain/random.ts';
import { fillTemplate } from '#domain/template.ts';
import { en } from './phrases/en.ts';
import { ja } from './phrases/ja.ts';
import { ko } from './phrases/ko.ts';
import { zhCN } from './phrases/zh-CN.ts';
import { zhTW } from './phrases/zh-TW.ts';

type Stage = 'infant' | 'child' | 'teen' | 'young' | 'adult' | 'senior';

/** Lists of short items are written as one string, split at `|`. */
type Choices = string;

export interface SheetPhrases {
  voices: Record<
    Voice,
    {
      description: string;
      traits: Choices;
      quirks: Choices;
      style: string;
      tone: string;
      lines: Choices;
      catchphrases: Choices;
      greeting: string;
    }
  >;
  stages: Record<Stage, [lifeStage: string, education: string]>;
  pupil: string;
  childhoods: [story: string, goal: string][];
  careers: [occupation: string, story: string, goal: string][];
  /** For an occupation that the user chose. */
  ownCareer: [story: string, goal: string];
  relationships: Record<Relationship, [withUser: string, history: string]>;
  appearance: string;
  hair: string;
  hairColors: Choices;
  greyHair: string;
  longCuts: Choices;
  shortCuts: Choices;
  eyeColors: Choices;
  skinTones: Choices;
  features: Choices;
  colors: Choices;
  outfits: Record<(typeof appearanceStyles)[number], string>;
  bodyTypes: Record<(typeof bodyTypes)[number], string>;
  likes: Choices;
  dislikes: Choices;
  hobbies: Choices;
  foods: Choices;
  music: Choices;
  seasons: Choices;
  families: Choices;
  fears: Choices;
}

const phrasesByLocale: Localised<SheetPhrases> = { ko, en, ja, 'zh-CN': zhCN, 'zh-TW': zhTW };

const attitudes: Record<Relationship, Attitude> = {
  friend: 'friendly',
  lover: 'romantic',
  family: 'friendly',
  colleague: 'professional',
  mentor: 'professional',
  rival: 'neutral',
  other: 'neutral',
};

interface Draft {
  input: CreationInput;
  phrases: SheetPhrases;
  random: Random;
  one: (choices: string) => string;
  some: (choices: string, count: number) => string[];
}

function stageOf(age: number): Stage {
  if (age < 7) return 'infant';
  if (age < 13) return 'child';
  if (isMinor(age)) return 'teen';
  if (age < 30) return 'young';
  return age < 65 ? 'adult' : 'senior';
}

function heightOf({ input: { age, gender }, random }: Draft): string {
  const grown = { female: 163, male: 176, other: 169 }[gender];
  return `${Math.min(grown, 78 + age * 6) + random.int(-5, 7)}cm`;
}

function appearanceOf(draft: Draft): GeneratedSheet['appearance'] {
  const { input, phrases, random, one, some } = draft;
  const { longCuts, shortCuts } = phrases;
  const hair = fillTemplate(phrases.hair, {
    color: stageOf(input.age) === 'senior' ? phrases.greyHair : one(phrases.hairColors),
    cut: one({ female: longCuts, male: shortCuts, other: `${longCuts}|${shortCuts}` }[input.gender]),
  });
  const minor = isMinor(input.age);
  const style =
    input.appearanceStyle ?? random.pick(minor ? (['casual', 'sporty', 'cute'] as const) : appearanceStyles);
  const outfit = fillTemplate(phrases.outfits[style], { color: one(phrases.colors) });
  const eyes = one(phrases.eyeColors);
  const build = minor ? 'average' : (input.bodyType ?? random.pick(['slim', 'athletic', 'average'] as const));
  return {
    description: fillTemplate(phrases.appearance, { hair, eyes, outfit }),
    style: outfit,
    details: {
      height: heightOf(draft),
      bodyType: phrases.bodyTypes[build],
      hairColor: hair,
      eyeColor: eyes,
      skinTone: one(phrases.skinTones),
      distinguishingFeatures: some(phrases.features, random.int(1, 2)),
    },
  };
}

function careerOf({ input, phrases, random }: Draft): [occupation: string, story: string, goal: string] {
  if (isMinor(input.age)) {
    return [stageOf(input.age) === 'infant' ? '' : phrases.pupil, ...random.pick(phrases.childhoods)];
  }
  return input.occupation ? [input.occupation, ...phrases.ownCareer] : random.pick(phrases.careers);
}

/** What the offline model answers to a sheet prompt. The same seed gives the same character. */
export function demoSheet(input: CreationInput, locale: Locale, seed: string): GeneratedSheet {
  const phrases = phrasesByLocale[locale];
  const random = seededRandom(seed);
  const one: Draft['one'] = (choices) => random.pick(choices.split('|'));
  const some: Draft['some'] = (choices, count) => random.sample(choices.split('|'), count);
  const draft = { input, phrases, random, one, some };

  const voice = phrases.voices[voiceOf(input.personality, input.trpgData)];
  const lesserSide = input.secondaryPersonality
    ? [one(phrases.voices[voiceOf(input.secondaryPersonality)].traits)]
    : [];
  const [lifeStage, education] = phrases.stages[stageOf(input.age)];
  const [occupation, story, goal] = careerOf(draft);
  const [withUser, history] = phrases.relationships[input.relationship];
  const named = (template: string): string => fillTemplate(template, { name: input.name, job: occupation });

  return {
    tagline: one(voice.lines),
    greeting: fillTemplate(voice.greeting, { name: input.name.replaceAll('*', '') }),
    lifeStage,
    personality: {
      description: named(voice.description),
      traits: [...some(voice.traits, 3), ...lesserSide],
      quirks: some(voice.quirks, 2),
    },
    appearance: appearanceOf(draft),
    preferences: {
      likes: some(phrases.likes, 3),
      dislikes: some(phrases.dislikes, 2),
      hobbies: some(phrases.hobbies, 2),
      favorites: {
        food: one(phrases.foods),
        color: one(phrases.colors),
        music: one(phrases.music),
        season: one(phrases.seasons),
      },
    },
    background: {
      story: named(story),
      occupation,
      education,
      family: one(phrases.families),
      trauma: '',
      goals: [goal],
      fears: some(phrases.fears, 2),
    },
    speech: {
      style: voice.style,
      voiceTone: voice.tone,
      examples: some(voice.lines, 3),
      catchphrases: some(voice.catchphrases, 2),
    },
    relationships: { withUser, attitude: attitudes[input.relationship], history },
  };
}

/** What the offline model suggests: an adult, with a life in that language. */
export function demoConcept(locale: Locale, personality: Concept['personality']): Concept {
  const brief = { ...rollBrief(locale), personality };
  const sheet = demoSheet(brief, locale, crypto.randomUUID());
  return {
    ...{ name: brief.name, age: brief.age, gender: brief.gender, personality },
    occupation: sheet.background.occupation,
    traits: sheet.personality.traits,
    story: sheet.background.story,
    speech: sheet.speech.style,
    looks: sheet.appearance.description,
  };
}
