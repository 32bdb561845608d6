import { z } from 'zod';
import { line, text, type TextLimits } from '../schemas.ts';
import { sheetLimits } from './limits.ts';
import { withValue } from './paths.ts';
import { writtenFields } from './sections.ts';
import { trpgData } from './trpg.ts';
import {
  attitudes,
  manners,
  personalityTypes,
  relationships,
  replyLengths,
  type HideableSection,
} from './vocabulary.ts';

export function lineList({ items, item }: { items: number; item: TextLimits }): z.ZodArray<z.ZodString> {
  return z.array(line({ min: 1, ...item })).max(items);
}

const fact = line(sheetLimits.fact);
const note = text(sheetLimits.note);
const passage = text(sheetLimits.passage);
const list = lineList(sheetLimits.list);

export const personalitySection = z.object({
  /** `custom` marks an import, which has no type of ours. */
  primary: z.enum([...personalityTypes, 'trpg', 'custom']),
  secondary: z.enum(personalityTypes).nullable(),
  description: passage,
  traits: list,
  quirks: list,
  trpgData: trpgData.nullable(),
});

const appearanceSection = z.object({
  description: passage,
  /** What the character wears. */
  style: note,
  details: z.object({
    height: fact,
    bodyType: fact,
    /** With its length and cut. */
    hairColor: fact,
    eyeColor: fact,
    skinTone: fact,
    distinguishingFeatures: list,
  }),
});

const preferencesSection = z.object({
  likes: list,
  dislikes: list,
  hobbies: list,
  favorites: z.object({ food: fact, color: fact, music: fact, season: fact }),
});

const backgroundSection = z.object({
  story: passage,
  occupation: fact,
  education: note,
  family: note,
  trauma: note,
  goals: list,
  fears: list,
});

const speechSection = z.object({
  style: note,
  voiceTone: note,
  examples: lineList(sheetLimits.examples),
  catchphrases: list,
});

const relationshipsSection = z.object({
  type: z.enum(relationships),
  withUser: note,
  attitude: z.enum(attitudes).default('friendly'),
  history: passage,
});

export const replyStyle = z.object({ length: z.enum(replyLengths), manner: z.enum(manners) });

/** Everything about a character but its name, age and gender. Any text may be empty, as in an import. */
export const characterSheet = z.object({
  /** One spoken line, for the card. */
  tagline: line(sheetLimits.tagline),
  /** The first message of a chat, with narration in *asterisks*. */
  greeting: text(sheetLimits.greeting),
  lifeStage: fact,
  personality: personalitySection,
  appearance: appearanceSection,
  preferences: preferencesSection,
  background: backgroundSection,
  speech: speechSection,
  relationships: relationshipsSection,
});
export type CharacterSheet = z.infer<typeof characterSheet>;

export function blankSheet(): CharacterSheet {
  const empty = writtenFields.reduce(
    (sheet, { path, kind }) => withValue(sheet, path, kind === 'list' || kind === 'lines' ? [] : ''),
    {
      personality: { primary: 'custom', secondary: null, trpgData: null },
      relationships: { type: 'other', attitude: 'friendly' },
    },
  );
  return empty as CharacterSheet;
}

/** The sheet with these sections taken from another, which by default leaves them empty. */
export function replaceSections<Sheet extends Partial<CharacterSheet>>(
  sheet: Sheet,
  names: readonly HideableSection[],
  source?: CharacterSheet,
): Sheet {
  return names.reduce(
    (all, name) =>
      name === 'lore' || name === 'people' ? all : { ...all, [name]: (source ?? emptySheet)[name] },
    sheet,
  );
}

const emptySheet = blankSheet();
