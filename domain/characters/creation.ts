import { z } from 'zod';
import { line, text, type TextLimits } from '../schemas.ts';
import { textLength } from '../text.ts';
import { creationLimits } from './limits.ts';
import { lineList } from './sheet.ts';
import { trpgData } from './trpg.ts';
import {
  appearanceStyles,
  bodyTypes,
  characterLimits,
  genders,
  personalityTypes,
  relationships,
} from './vocabulary.ts';

/** A form sends an untouched field as '', which the minimum must let through. */
function optionalText({ min = 0, max }: TextLimits): z.ZodDefault<z.ZodString> {
  return text({ max })
    .check(({ value, issues }) => {
      if (value && textLength(value) < min) {
        issues.push({ code: 'too_small', origin: 'string', minimum: min, input: value });
      }
    })
    .default('');
}

export const creationInput = z.object({
  personality: z.enum([...personalityTypes, 'trpg']),
  secondaryPersonality: z.enum(personalityTypes).optional(),
  name: line(characterLimits.name),
  age: z.int().min(characterLimits.age.min).max(characterLimits.age.max),
  gender: z.enum(genders),
  relationship: z.enum(relationships).default('friend'),
  relationshipDetail: optionalText(creationLimits.relationshipDetail),
  additionalTraits: lineList(creationLimits.list).default([]),
  quirks: lineList(creationLimits.list).default([]),
  speechPersonality: optionalText(creationLimits.speechPersonality),
  speechExamples: lineList(creationLimits.speechExamples).default([]),
  occupation: line(creationLimits.occupation).default(''),
  backgroundStory: optionalText(creationLimits.backgroundStory),
  appearanceStyle: z.enum(appearanceStyles).optional(),
  bodyType: z.enum(bodyTypes).optional(),
  overallImpression: optionalText(creationLimits.overallImpression),
  /** Read only when the personality is `trpg`. */
  trpgData: trpgData.partial().optional(),
});
export type CreationInput = z.infer<typeof creationInput>;
