import { z } from 'zod';
import { withoutMarkup } from '#domain/chat/replies/markup.ts';
import { truncate } from '#domain/text.ts';

/** As strict modes want it: every object closed, with all of its properties required. */
export function strictSchema(schema: z.ZodType): Record<string, unknown> {
  return z.toJSONSchema(schema, {
    io: 'input',
    override({ jsonSchema: node }) {
      delete node.default;
      if (node.type !== 'object') return;
      // A record over an enum lists its keys as required, and their one schema as additional.
      const each = node.additionalProperties ?? {};
      node.properties ??= Object.fromEntries((node.required ?? []).map((key) => [key, each]));
      node.required = Object.keys(node.properties);
      node.additionalProperties = false;
      delete node.propertyNames;
    },
  });
}

/** One repair can uncover another, as when a rounded number is still out of range. */
const repairRounds = 3;

function repair(value: unknown, issue: z.core.$ZodIssue): unknown {
  if (issue.code === 'too_big') {
    const maximum = Number(issue.maximum);
    if (typeof value === 'number') return issue.inclusive ? maximum : maximum - 1;
    if (typeof value === 'string') return truncate(value, maximum);
    if (Array.isArray(value)) return value.slice(0, maximum);
  }
  if (typeof value !== 'number') return value;
  if (issue.code === 'too_small') return Number(issue.minimum) + (issue.inclusive ? 0 : 1);
  return issue.code === 'invalid_type' ? Math.round(value) : value;
}

function repairAt(value: unknown, [key, ...rest]: PropertyKey[], issue: z.core.$ZodIssue): unknown {
  if (key === undefined) return repair(value, issue);
  if (Array.isArray(value)) {
    return value.map((item: unknown, index) => (index === key ? repairAt(item, rest, issue) : item));
  }
  if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return value;
  return { ...value, [key]: repairAt(Reflect.get(value, key), rest, issue) };
}

/** Checks a value, first pulling numbers and lengths inside the schema's bounds, which no provider enforces. */
export function fitToSchema<T>(schema: z.ZodType<T>, answer: unknown): z.ZodSafeParseResult<T> {
  let value = answer;
  let result = schema.safeParse(value);
  for (let round = 0; round < repairRounds && !result.success; round += 1) {
    for (const issue of result.error.issues) value = repairAt(value, issue.path, issue);
    result = schema.safeParse(value);
  }
  return result;
}

function parsed(text: string): unknown {
  const withoutReasoning = (_key: string, value: unknown): unknown =>
    typeof value === 'string' && /^\s*<think/i.test(value) ? withoutMarkup(value).trim() : value;
  try {
    return JSON.parse(text.trim().replace(/^```(?:json)?|```$/g, ''), withoutReasoning);
  } catch {
    return undefined;
  }
}

/** Undefined unless the text is JSON. Small local models like to put reasoning before it, and a code fence round it. */
export function readJson(text: string): unknown {
  return parsed(text) ?? parsed(withoutMarkup(text));
}
