import { z } from 'zod';

// Cards come from many editors, so each field also takes the shapes that those are known to write.

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const isBlank = (value: unknown): boolean =>
  value === null || value === undefined || (typeof value === 'string' && value.trim() === '');

/** Editors write every field that they know, most of them empty or off. */
export function holdsSomething(value: unknown): boolean {
  return typeof value === 'object' && value !== null
    ? Object.values(value).some(holdsSomething)
    : Boolean(value) && !isBlank(value);
}

function toText(value: unknown): unknown {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) return value.join('\n');
  return value ?? undefined;
}

export function toNumber(value: unknown): number | undefined {
  const number = typeof value === 'string' && !isBlank(value) ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

export function toFlag(value: unknown): unknown {
  if (isBlank(value)) return undefined;
  const word =
    typeof value === 'string' || typeof value === 'number' ? String(value).trim().toLowerCase() : '';
  if (word === 'true' || word === '1') return true;
  return word === 'false' || word === '0' ? false : value;
}

export const text = z.preprocess(toText, z.string().default(''));
export const optionalText = z.preprocess(toText, z.string().optional()).optional();
export const optionalNumber = z.preprocess(toNumber, z.number().optional()).optional();
export const optionalFlag = z.preprocess(toFlag, z.boolean().optional()).optional();
export const extensions = z.preprocess(
  (value) => (isRecord(value) ? value : {}),
  z.record(z.string(), z.unknown()),
);

export function number(fallback: number): z.ZodType<number> {
  return z.preprocess(toNumber, z.number().default(fallback));
}

export function flag(fallback: boolean): z.ZodType<boolean> {
  return z.preprocess(toFlag, z.boolean().default(fallback));
}

/** Absent when it is `null` or `""`. */
export function optional<Output>(schema: z.ZodType<Output>): z.ZodOptional<z.ZodType<Output | undefined>> {
  return z.preprocess((value) => (isBlank(value) ? undefined : value), schema.optional()).optional();
}

/** The length is checked first, so that a huge list is refused without reading it. */
export function list<Item>(item: z.ZodType<Item>, max: number): z.ZodType<Item[]> {
  return z.array(z.unknown()).max(max).pipe(z.array(item));
}

function textList(split: (value: string) => string[]): z.ZodType<string[]> {
  return z.preprocess(
    (value) => {
      const items: unknown = typeof value === 'string' ? split(value) : (value ?? []);
      return Array.isArray(items) ? items.filter((item) => !isBlank(item)) : items;
    },
    list(text, 1000),
  );
}

/** One string is one item. */
export const texts = textList((value) => [value]);

/** A comma inside a `/pattern/` belongs to it. */
export function splitWords(value: string): string[] {
  const words = value.match(/ ?\/[^/\n]{1,200}\/[a-z]{0,8}(?= ?(?:[,，、]|$))|[^,，、]+/g) ?? [];
  return words.map((word) => word.trim()).filter(Boolean);
}

/** One string is a list with commas. */
export const words = textList(splitWords);
