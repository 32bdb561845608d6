import { z } from 'zod';
import { hasForeignNames, positions, standardEntry } from './entry-dialects.ts';
import * as field from './fields.ts';

const maxEntries = 5000;

const standardEntrySchema = z.looseObject({
  keys: field.words,
  secondary_keys: field.words,
  content: field.text,
  enabled: field.flag(true),
  constant: field.flag(false),
  selective: field.flag(false),
  use_regex: field.flag(false),
  case_sensitive: field.optionalFlag,
  insertion_order: field.number(100),
  priority: field.optionalNumber,
  position: z.enum(positions).optional(),
  id: field.optional(z.union([z.number(), z.string()])),
  name: field.optionalText,
  comment: field.optionalText,
  extensions: field.extensions,
});
const entrySchema = z.preprocess(standardEntry, standardEntrySchema);

export const entryFields = Object.keys(standardEntrySchema.shape);

function entryList(value: unknown): unknown {
  const entries: unknown = field.isRecord(value) ? Object.values(value) : (value ?? []);
  return Array.isArray(entries) ? entries.filter((entry) => entry !== null) : entries;
}

/** A V3 lorebook. Fields that we don't know are kept, in the book and in each entry. */
export const lorebookSchema = z.preprocess(
  (value) => (Array.isArray(value) ? { entries: value } : value),
  z.looseObject({
    name: field.optionalText,
    description: field.optionalText,
    scan_depth: field.optionalNumber,
    token_budget: field.optionalNumber,
    recursive_scanning: field.optionalFlag,
    extensions: field.extensions,
    entries: z.preprocess(entryList, field.list(entrySchema, maxEntries)),
  }),
);

export type Lorebook = z.output<typeof lorebookSchema>;
export type LoreEntry = Lorebook['entries'][number];

/** A stored book may hold entries under another app's names, which were once kept as unknown fields. */
export function standardBook(book: Lorebook): Lorebook {
  const entries = book.entries.map((entry) =>
    hasForeignNames(entry) ? (entrySchema.safeParse(entry).data ?? entry) : entry,
  );
  return { ...book, entries };
}
