import type { Contract, Contracts, Shape } from './describe-api.ts';

type Side = 'input' | 'output';

const lowerBounds = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
const upperBounds = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const;

function variantsOf(shape: Shape): Shape[] {
  const listed = shape.anyOf ?? shape.oneOf;
  if (listed) return listed.flatMap(variantsOf);
  return Array.isArray(shape.type) ? shape.type.map((type: Shape['type']) => ({ ...shape, type })) : [shape];
}

const valuesOf = (shape: Shape) => shape.enum ?? (shape.const === undefined ? undefined : [shape.const]);

function covers(wide: Shape, narrow: Shape) {
  return !wide.type || wide.type === narrow.type || (wide.type === 'number' && narrow.type === 'integer');
}

function narrowings(old: Shape, now: Shape) {
  const allowed = valuesOf(now);
  return [
    ...lowerBounds.filter((key) => Number(now[key] ?? -Infinity) > Number(old[key] ?? -Infinity)),
    ...upperBounds.filter((key) => Number(now[key] ?? Infinity) < Number(old[key] ?? Infinity)),
    ...(['pattern', 'format', 'multipleOf'] as const).filter((key) => now[key] && now[key] !== old[key]),
    ...(allowed && !valuesOf(old)?.every((value) => allowed.includes(value)) ? ['choices'] : []),
    ...(now.additionalProperties === false && old.additionalProperties !== false ? ['unknown fields'] : []),
  ];
}

function compareVariant(old: Shape, now: Shape, side: Side, at: string): string[] {
  const required = (shape: Shape, other: Shape) =>
    (shape.required ?? []).filter((name) => !other.required?.includes(name));
  const own =
    side === 'input'
      ? [
          ...narrowings(old, now).map((what) => `${at} is narrower (${what})`),
          ...required(now, old).map((name) => `${at}.${name} is now required`),
        ]
      : [
          ...(old.const !== undefined && !valuesOf(now)?.includes(old.const)
            ? [`${at} has another value`]
            : []),
          ...required(old, now)
            .filter((name) => now.properties?.[name])
            .map((name) => `${at}.${name} may now be missing`),
        ];
  const fields = Object.entries(old.properties ?? {}).flatMap(([name, field]) => {
    const kept = now.properties?.[name];
    return kept ? compare(field as Shape, kept as Shape, side, `${at}.${name}`) : `${at}.${name} was removed`;
  });
  const members = (['items', 'additionalProperties', 'propertyNames'] as const).flatMap((key) =>
    old[key] && now[key] ? compare(old[key] as Shape, now[key] as Shape, side, `${at}[]`) : [],
  );
  return [...own, ...fields, ...members];
}

/** An input must take all that it took. An output must keep its fields, and give no type that it did not. */
function compare(old: Shape, now: Shape, side: Side, at: string): string[] {
  const [olds, nows] = [variantsOf(old), variantsOf(now)];
  const fits = (before: Shape, after: Shape) =>
    side === 'input' ? covers(after, before) : covers(before, after);
  const isRetyped =
    side === 'input'
      ? olds.some((before) => !nows.some((after) => fits(before, after)))
      : nows.some((after) => !olds.some((before) => fits(before, after)));
  if (isRetyped) return [`${at} has another type`];
  return olds.flatMap((before) => {
    const matches = nows.filter((after) => fits(before, after));
    const faults = matches.map((after) => compareVariant(before, after, side, at));
    return faults.sort((one, other) => one.length - other.length)[0] ?? [];
  });
}

/** The levels that admit everyone whom this one admits. */
const asOpenAs: Record<Contract['access'], Contract['access'][]> = {
  guest: ['guest'],
  reader: ['guest', 'reader'],
  author: ['guest', 'reader', 'author'],
  moderator: ['guest', 'reader', 'moderator'],
  admin: ['guest', 'reader', 'author', 'moderator', 'admin'],
};

function compareContract(path: string, old: Contract, now: Contract | undefined) {
  if (!now) return [`${path} was removed`];
  const needsInput = ({ input }: Contract) => input !== undefined && input.default === undefined;
  return [
    ...(old.type === now.type ? [] : [`${path} is now a ${now.type}`]),
    ...(asOpenAs[old.access].includes(now.access) ? [] : [`${path} now needs the role ${now.access}`]),
    ...(needsInput(now) && !needsInput(old) ? [`${path} now needs an input`] : []),
    ...(['input', 'output'] as const).flatMap((side) => {
      const [before, after] = [old[side], now[side]];
      if (!before) return [];
      return after ? compare(before, after, side, `${path} ${side}`) : `${path} ${side} was removed`;
    }),
  ];
}

/** What would break a script that was written for the old contracts. */
export function breakingChanges(old: Contracts, now: Contracts): string[] {
  return Object.entries(old).flatMap(([path, contract]) => compareContract(path, contract, now[path]));
}
