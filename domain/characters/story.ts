// A story is a character that narrates: it has people, whom it voices, and status values in place of meters.
import { z } from 'zod';
import { line, text } from '../schemas.ts';
import { storyLimits } from './limits.ts';
import { leavesOf } from './paths.ts';
import { characterLimits } from './vocabulary.ts';

const person = z.object({
  name: line(storyLimits.name),
  age: z.int().min(characterLimits.age.min).max(characterLimits.age.max),
  description: text(storyLimits.description).default(''),
});

const figure = z.int().min(-storyLimits.figure).max(storyLimits.figure);
const named = z.object({
  /** Chats keep a value under this, so send it back to rename one. A new value is given one. */
  id: z
    .string()
    .regex(/^[\da-f-]{0,36}$/)
    .default(''),
  name: line(storyLimits.name),
  /** Tells the model when it changes. */
  rule: line(storyLimits.rule).default(''),
});

const statusValue = z.discriminatedUnion('kind', [
  named.extend({ kind: z.literal('number'), min: figure, max: figure, start: figure }),
  named.extend({ kind: z.literal('text'), start: line(storyLimits.text).default('') }),
]);
export type StatusValue = z.output<typeof statusValue>;

export const storySchema = z.object({
  people: z.array(person).max(storyLimits.people),
  values: z.array(statusValue).max(storyLimits.values),
});
export type Story = z.output<typeof storySchema>;

const ageWithNobody = 25;

/** Its youngest person's, by which every rule for minors holds for a story. */
export function ageOfStory({ people }: Story): number {
  return people.length > 0 ? Math.min(...people.map(({ age }) => age)) : ageWithNobody;
}

export function storyFields({ people, values }: Story): [path: string, value: unknown][] {
  return leavesOf({ story: { people: { ...people }, values: { ...values } } });
}

/** By the values' ids. */
export type Status = Record<string, number | string>;

/** What a reply did to the status, and where that left it. A change is added to a number, and replaces a text. */
export interface StatusStep {
  changes: Status;
  after: Status;
}

/** The creator may have changed its kind or its bounds since it was stored. */
export function valueIn(status: Status, value: StatusValue): number | string {
  const held = status[value.id];
  if (value.kind === 'text') return typeof held === 'string' ? held : value.start;
  return typeof held === 'number' ? Math.min(value.max, Math.max(value.min, held)) : value.start;
}

/** A value that nothing has changed is left out, so it follows its creator's start. */
export function stepFrom(before: Status, changes: Status, values: StatusValue[]): StatusStep {
  const moved = values.filter(({ id }) => id in before || id in changes);
  const after = moved.map((value) => {
    const [held, change] = [valueIn(before, value), changes[value.id]];
    if (typeof change !== typeof held || change === undefined) return [value.id, held] as const;
    const next = typeof held === 'number' ? held + Number(change) : change;
    return [value.id, valueIn({ [value.id]: next }, value)] as const;
  });
  return { changes, after: Object.fromEntries(after) };
}
