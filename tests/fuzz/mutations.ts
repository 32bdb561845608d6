import { inspect } from 'node:util';
import type { Shape } from '#tests/compatibility/describe-api.ts';
import { oddValues } from './values.ts';

type Path = (string | number)[];

export interface Mutation {
  label: string;
  value: unknown;
  apply(input: unknown): unknown;
}

const isContainer = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !(value instanceof Uint8Array);

/** The fields that the value has, and those that its shape allows. */
function pathsOf(value: unknown, shape: Shape = {}): Path[] {
  const parts = new Map<string | number, Shape | undefined>();
  for (const variant of shape.anyOf ?? shape.oneOf ?? [shape]) {
    for (const [name, field] of Object.entries(variant.properties ?? {})) parts.set(name, field as Shape);
    if (variant.items) parts.set(0, variant.items as Shape);
  }
  if (isContainer(value))
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value))
      parts.set(key, parts.get(key));
  const inner = [...parts].flatMap(([key, part]) =>
    pathsOf(Reflect.get(Object(value), key), part).map((path) => [key, ...path]),
  );
  return [[], ...inner];
}

function replace(value: unknown, [key, ...rest]: Path, replacement: unknown): unknown {
  if (key === undefined) return replacement;
  const copy = Object.assign(typeof key === 'number' ? [] : {}, isContainer(value) ? value : {});
  return Object.assign(copy, { [key]: replace(Reflect.get(copy, key), rest, replacement) });
}

const labels = oddValues.map((value) => inspect(value, { depth: 1, maxStringLength: 50, maxArrayLength: 1 }));

/** Each odd value in each field, one at a time. */
export function mutationsOf(valid: unknown, shape?: Shape): Mutation[] {
  return pathsOf(valid, shape).flatMap((path) =>
    oddValues.map((value, index) => ({
      label: `${path.join('.')} = ${labels[index]}`,
      value,
      apply: (input: unknown) => replace(input, path, value),
    })),
  );
}
