import { z } from 'zod';
import { attitudes, genders, personalityTypes } from './vocabulary.ts';

const text = z.string();
const list = z.array(text);

/** What the model fills in. Providers do not enforce bounds, so `composeSheet` applies the limits. */
export const generatedSheet = z.object({
  lifeStage: text.describe('A few words, such as "first year at work"'),
  personality: z.object({
    description: text.describe('Three or four sentences, with one contradiction'),
    traits: list,
    quirks: list,
  }),
  appearance: z.object({
    description: text.describe('Two sentences on the first impression'),
    style: text.describe('The usual outfit, with its main colour'),
    details: z.object({
      height: text,
      bodyType: text,
      hairColor: text.describe('Colour, length and cut'),
      eyeColor: text,
      skinTone: text,
      distinguishingFeatures: list,
    }),
  }),
  preferences: z.object({
    likes: list,
    dislikes: list,
    hobbies: list,
    favorites: z.object({ food: text, color: text, music: text, season: text }),
  }),
  background: z.object({
    story: text.describe('Four to six sentences'),
    occupation: text,
    education: text,
    family: text,
    trauma: text.describe('An old hurt, or empty'),
    goals: list,
    fears: list,
  }),
  speech: z.object({
    style: text.describe('Register, rhythm and habits of speech'),
    voiceTone: text,
    examples: list.describe('Spoken lines alone, without quotation marks'),
    catchphrases: list,
  }),
  relationships: z.object({
    withUser: text.describe('What the character and the user are to each other'),
    attitude: z.enum(attitudes),
    history: text.describe('How they met'),
  }),
  tagline: text.describe('One spoken line of under 60 characters that could be nobody else'),
  greeting: text.describe(
    'The first chat message: a line of narration in *asterisks*, then speech on a new line',
  ),
});
export type GeneratedSheet = z.infer<typeof generatedSheet>;

/** A character in outline, as a model suggests one. Its full sheet is written when it is kept. */
export const concept = z.object({
  name: z.string(),
  age: z.number(),
  gender: z.enum(genders),
  personality: z.enum(personalityTypes),
  occupation: z.string().describe('A noun phrase'),
  traits: z.array(z.string()).describe('Three short traits, one of them a flaw'),
  story: z.string().describe('Two or three sentences: their part in this novel, and what they want'),
  speech: z.string().describe('One full sentence on how they talk'),
  looks: z.string().describe('One sentence on the first impression'),
});
export type Concept = z.infer<typeof concept>;
