import type { appearanceStyles, bodyTypes, Relationship } from '#domain/characters/vocabulary.ts';
import type { Voice } from '#domain/characters/voice.ts';

export type Stage = 'infant' | 'child' | 'teen' | 'young' | 'adult' | 'senior';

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
