import { z } from 'zod';
import * as field from './fields.ts';
import { lorebookSchema } from './lorebook.ts';

const assetSchema = z.looseObject({ type: field.text, uri: field.text, name: field.text, ext: field.text });

export const cardDataSchema = z.looseObject({
  name: field.text,
  nickname: field.optionalText,
  description: field.text,
  personality: field.text,
  scenario: field.text,
  first_mes: field.text,
  mes_example: field.text,
  alternate_greetings: field.texts,
  group_only_greetings: field.texts,
  system_prompt: field.text,
  post_history_instructions: field.text,
  character_book: field.optional(lorebookSchema),
  tags: field.words,
  creator: field.text,
  creator_notes: field.text,
  character_version: field.text,
  assets: field.optional(field.list(assetSchema, 10_000)),
  extensions: field.extensions,
});

/** A V3 card. Missing fields get their defaults, and fields that we don't know are kept at every level. */
export const cardSchema = z.looseObject({
  spec: z.literal('chara_card_v3').default('chara_card_v3'),
  spec_version: z.string().default('3.0'),
  data: cardDataSchema,
});

export type Card = z.output<typeof cardSchema>;
export type CardData = Card['data'];
