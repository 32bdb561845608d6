import { z } from 'zod';
import * as field from './fields.ts';

const maxEntries = 5000;
const positions = ['before_char', 'after_char'] as const;

/** SillyTavern's stand-alone files have their own names for the same things. */
function standardEntry(value: unknown): unknown {
  if (!field.isRecord(value)) return value;
  const { key, keysecondary, order, disable, uid, caseSensitive, position, ...entry } = value;
  const disabled = field.optionalFlag.safeParse(disable).data;
  const place = positions.find((name, index) => position === name || position === index);
  const extensions = field.extensions.parse(entry.extensions);
  return {
    ...entry,
    keys: entry.keys ?? key,
    secondary_keys: entry.secondary_keys ?? keysecondary,
    insertion_order: entry.insertion_order ?? order,
    enabled: entry.enabled ?? !disabled,
    id: entry.id ?? uid ?? undefined,
    case_sensitive: entry.case_sensitive ?? caseSensitive,
    position: place,
    // A place that the standard cannot name is kept where SillyTavern looks for it.
    extensions: place || !position ? extensions : { position, ...extensions },
  };
}

const entrySchema = z.preprocess(
  standardEntry,
  z.looseObject({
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
  }),
);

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
