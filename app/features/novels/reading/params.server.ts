import { json } from '@remix-run/node';
import { field } from '#app/lib/action.server.ts';
import { id } from '#domain/schemas.ts';

/** An address with a malformed id is a page that does not exist. */
export function idParam(value: string | undefined): string {
  const parsed = id.safeParse(value);
  if (!parsed.success) throw json({}, 404);
  return parsed.data.toLowerCase();
}

/** A filter in the address. One that is not a choice is left out. */
export function choiceOf<Choice extends string>(
  search: URLSearchParams,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  return choices.find((choice) => choice === field(search, name));
}

/** A page or episode number in the address. */
export function countOf(search: URLSearchParams, name: string): number | undefined {
  return /^[1-9]\d{0,3}$/.test(field(search, name)) ? Number(field(search, name)) : undefined;
}
