import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { line, timestamp } from '#domain/schemas.ts';
import { breakingChanges } from './breaking-changes.ts';
import { describeApi, manual, manualWithList, readFixture, shapeOf, type Contract } from './describe-api.ts';

const [recorded, current] = [readFixture(), describeApi()];

test('no change to the router breaks a script', () => {
  expect(breakingChanges(recorded, current)).toEqual([]);
});

test('the list of procedures is up to date', () => {
  const stale = Object.keys({ ...recorded, ...current }).filter(
    (path) => !isDeepStrictEqual(recorded[path], current[path]),
  );
  expect(stale, 'Run: node --import tsx tests/compatibility/update.ts').toEqual([]);
  expect(readFileSync(manual, 'utf8')).toBe(manualWithList());
});

describe('the comparison', () => {
  const input = z.object({
    name: line({ max: 20 }),
    size: z.int().min(1).optional(),
    kind: z.enum(['a', 'b']),
  });
  const item = z.object({ id: z.string(), at: timestamp, note: z.string().nullable() });
  const takes = (schema: z.ZodType) => ({ input: shapeOf(schema, 'input') });
  const gives = (schema: z.ZodType) => ({ output: shapeOf(z.array(schema), 'output') });
  const old: Contract = { type: 'query', access: 'author', ...takes(input), ...gives(item) };
  const after = (change: Partial<Contract>) => breakingChanges({ p: old }, { p: { ...old, ...change } });

  test.each<[string, Partial<Contract>]>([
    ['p is now a mutation', { type: 'mutation' }],
    ['p now needs the role admin', { access: 'admin' }],
    ['p now needs the role moderator', { access: 'moderator' }],
    ['p input.more is now required', takes(input.extend({ more: z.string() }))],
    ['p input.size is now required', takes(input.required())],
    ['p input.size was removed', takes(input.omit({ size: true }))],
    ['p input.name is narrower (maxLength)', takes(input.extend({ name: line({ max: 19 }) }))],
    ['p input.size is narrower (minimum)', takes(input.extend({ size: z.int().min(2).optional() }))],
    ['p input.kind is narrower (choices)', takes(input.extend({ kind: z.literal('a') }))],
    ['p input.name has another type', takes(input.extend({ name: z.number() }))],
    ['p output[].id was removed', gives(item.omit({ id: true }))],
    ['p output[].id may now be missing', gives(item.partial({ id: true }))],
    ['p output[].id has another type', gives(item.extend({ id: z.string().nullable() }))],
    ['p output[].at has another type', gives(item.extend({ at: z.number() }))],
  ])('finds that %s', (fault, change) => expect(after(change)).toEqual([fault]));

  test('finds a removed procedure, and an input where none was needed', () => {
    expect(breakingChanges({ p: old }, { q: old })).toEqual(['p was removed']);
    expect(breakingChanges({ p: { type: 'query', access: 'author' } }, { p: old })).toEqual([
      'p now needs an input',
    ]);
  });

  test.each<[string, Partial<Contract>]>([
    ['wider access', { access: 'reader' }],
    ['an optional input', takes(input.extend({ more: z.string().default('') }))],
    ['a higher limit', takes(input.extend({ name: line({ max: 21 }) }))],
    ['another choice', takes(input.extend({ kind: z.enum(['a', 'b', 'c']).nullable() }))],
    ['another output field', gives(item.extend({ more: z.string() }))],
    ['an output that is no longer null', gives(item.extend({ note: z.string() }))],
  ])('allows %s', (_name, change) => expect(after(change)).toEqual([]));
});
