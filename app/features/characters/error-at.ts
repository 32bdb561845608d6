import type { Failure } from '#domain/failure.ts';

/** A field's fault, which may belong to one of its items. */
export function errorAt(failure: Failure | undefined, path: string): string | undefined {
  return Object.entries(failure?.fields ?? {}).find(
    ([name]) => name === path || name.startsWith(`${path}.`),
  )?.[1];
}
