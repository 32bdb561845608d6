import { readFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { groupBy } from '#domain/group-by.ts';
import { timestamp } from '#domain/schemas.ts';
import { procedures, type Definition } from '#tests/rights/procedures.ts';

export type Shape = z.core.JSONSchema.JSONSchema;

export interface Contract {
  type: Definition['type'];
  access: Definition['meta']['access'];
  input?: Shape;
  output?: Shape;
}

export type Contracts = Record<string, Contract>;

/** JSON Schema, without what says nothing to a script. */
export function shapeOf(schema: z.ZodType, io: 'input' | 'output'): Shape {
  const { $schema: _dialect, ...shape } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      if (Object.is(zodSchema, timestamp)) Object.assign(jsonSchema, { type: 'string', format: 'date-time' });
      if (jsonSchema.format) delete jsonSchema.pattern;
      if (jsonSchema.minLength === 0) delete jsonSchema.minLength;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (io === 'output' && jsonSchema.additionalProperties === false)
        delete jsonSchema.additionalProperties;
    },
  });
  return shape;
}

const kept = [...procedures].filter(([, { meta }]) => meta.description);

export function describeApi(): Contracts {
  const contracts = kept.map(([path, { type, meta, inputs, output }]): [string, Contract] => {
    const [input] = inputs;
    // An input that may be left out as a whole says so by its default.
    const omissible = input?.safeParse(undefined).success && { default: {} };
    return [
      path,
      {
        type,
        access: meta.access,
        ...(input && { input: { ...shapeOf(input, 'input'), ...omissible } }),
        ...(output && { output: shapeOf(output, 'output') }),
      },
    ];
  });
  return Object.fromEntries(contracts.sort(([one], [other]) => (one < other ? -1 : 1)));
}

const fixture = new URL('procedures.jsonl', import.meta.url);

/** A line each for a procedure's type and access, its input and its output. */
export function writeFixture(contracts: Contracts) {
  const lines = Object.entries(contracts).flatMap(([path, { input, output, ...rest }]) =>
    [rest, input && { input }, output && { output }]
      .filter(Boolean)
      .map((part) => JSON.stringify([path, part])),
  );
  writeFileSync(fixture, `${lines.join('\n')}\n`);
}

export function readFixture(): Contracts {
  const contracts: Contracts = {};
  for (const line of readFileSync(fixture, 'utf8').split('\n').filter(Boolean)) {
    const [path, part] = JSON.parse(line) as [string, Contract];
    contracts[path] = { ...contracts[path], ...part };
  }
  return contracts;
}

export const manual = new URL('../../docs/api.md', import.meta.url);
const listHeading = '## The procedures\n';

/** The manual's page, with its last section written from the router. */
export function manualWithList() {
  const sections = [...groupBy(kept, ([path]) => path.slice(0, path.lastIndexOf('.')))].map(([name, own]) => {
    const lines = own.map(([path, { type, meta }]) => {
      const role =
        meta.access === 'reader' ? '' : `, for ${meta.access === 'guest' ? 'anyone' : `${meta.access}s`}`;
      return `- \`${path}\` (${type}${role}): ${meta.description}\n`;
    });
    return `\n### ${name}\n\n${lines.join('')}`;
  });
  return readFileSync(manual, 'utf8').split(listHeading)[0] + listHeading + sections.join('');
}
