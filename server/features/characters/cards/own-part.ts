import { z } from 'zod';
import type { Card } from '#domain/characters/cards/card.ts';
import { creatorLimits } from '#domain/characters/limits.ts';
import { characterSheet } from '#domain/characters/sheet.ts';
import { storySchema } from '#domain/characters/story.ts';
import { characterTags } from '#domain/characters/tags.ts';
import { characterLimits, genders } from '#domain/characters/vocabulary.ts';
import { locales } from '#domain/locale.ts';
import { text } from '#domain/schemas.ts';

/** What we keep under `extensions.inyeon`. A part that another editor has damaged is left out. */
const ownPart = z
  .object({
    age: z.int().min(characterLimits.age.min).max(characterLimits.age.max).optional().catch(undefined),
    gender: z.enum(genders).optional().catch(undefined),
    locale: z.enum(locales).optional().catch(undefined),
    createdAt: z.iso
      .datetime()
      .refine((time) => time >= '1970')
      .optional()
      .catch(undefined),
    /** As they were exported, so that another app's edit to them shows. */
    tags: z.array(z.string()).optional().catch(undefined),
    /** Our own tags. A card's are the character's traits. */
    genres: z.array(z.enum(characterTags)).optional().catch(undefined),
    introduction: text(creatorLimits.introduction).optional().catch(undefined),
    isAiPortrait: z.boolean().optional().catch(undefined),
    story: storySchema.nullish().catch(undefined),
    sheet: characterSheet.optional().catch(undefined),
  })
  .catch({});
export type OwnPart = z.output<typeof ownPart>;

export function ownPartOf({ data }: Card): OwnPart {
  return ownPart.parse(data.extensions.inyeon);
}
