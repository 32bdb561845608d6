import { z } from 'zod';
import { cleanText, textLength } from './text.ts';

export interface TextLimits {
  min?: number;
  max: number;
}

function limited(schema: z.ZodString, { min = 0, max }: TextLimits): z.ZodString {
  // The metadata states the limits in the JSON Schema, where a custom check does not show.
  return schema.meta({ minLength: min, maxLength: max }).check(({ value, issues }) => {
    const length = textLength(value);
    if (length < min) issues.push({ code: 'too_small', origin: 'string', minimum: min, input: value });
    if (length > max) issues.push({ code: 'too_big', origin: 'string', maximum: max, input: value });
  });
}

/** Refuses what no cleaning could bring within the limit, before the time is spent on cleaning it. */
function raw({ max }: TextLimits): z.ZodString {
  return z.string().check(({ value, issues }) => {
    if (value.length > max * 10 + 100_000)
      issues.push({ code: 'too_big', origin: 'string', maximum: max, input: value });
  });
}

/** What a user typed: cleaned, trimmed and counted in code points. */
export function text(limits: TextLimits): z.ZodString {
  return limited(raw(limits).overwrite(cleanText).trim(), limits);
}

/** Like `text`, with every run of white space folded into one space. */
export function line(limits: TextLimits): z.ZodString {
  const fold = (value: string): string => cleanText(value).replace(/\s+/g, ' ');
  return limited(raw(limits).overwrite(fold).trim(), limits);
}

/** In lower case, as PostgreSQL returns it, so that it also compares equal in locks, topics and maps. */
export const id = z.uuid().toLowerCase();

/** A moment in a procedure's output: verbs return a Date, and callers get an ISO string. */
export const timestamp = z.date().transform((date) => date.toISOString());
