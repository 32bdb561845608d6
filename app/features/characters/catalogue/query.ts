import { textLength } from '#domain/text.ts';

export const minQueryLength = 2;

/** What is typed in the search box, when it is long enough for the server. */
export function serverQuery(typed: string | null): string | undefined {
  const query = typed?.normalize('NFC').trim() ?? '';
  return textLength(query) >= minQueryLength ? query : undefined;
}

/** A parameter's value when it is one of the choices. An old or mistyped link shows the default list. */
export function choiceOf<Choice extends string>(
  value: string | null,
  choices: readonly Choice[],
): Choice | undefined {
  return choices.find((choice) => choice === value);
}
