import { sheetLimits } from './limits.ts';
import { textAt } from './paths.ts';
import { attitudes, characterLimits, genders, relationships } from './vocabulary.ts';

const { fact, note, passage } = sheetLimits;

/** A path leads into the sheet, beside which sit name, age and gender. A label is a key under `sheet` in the profile texts. */
// prettier-ignore
export const sections = {
  name: [{ path: 'name', label: 'name', kind: 'line', max: characterLimits.name.max }],
  basics: [
    { path: 'age', label: 'age', kind: 'age' },
    { path: 'gender', label: 'gender', kind: 'choice', options: genders },
    { path: 'lifeStage', label: 'lifeStage', kind: 'line', ...fact },
    { path: 'tagline', label: 'tagline', kind: 'line', ...sheetLimits.tagline },
    { path: 'greeting', label: 'greeting', kind: 'text', ...sheetLimits.greeting },
  ],
  personality: [
    { path: 'personality.traits', label: 'traits', kind: 'list' },
    { path: 'personality.description', label: 'nature', kind: 'text', ...passage },
    { path: 'personality.quirks', label: 'quirks', kind: 'list' },
  ],
  speech: [
    { path: 'speech.style', label: 'speechStyle', kind: 'text', ...note },
    { path: 'speech.examples', label: 'examples', kind: 'lines' },
    { path: 'speech.voiceTone', label: 'voiceTone', kind: 'line', ...note },
    { path: 'speech.catchphrases', label: 'catchphrases', kind: 'list' },
  ],
  appearance: [
    { path: 'appearance.description', label: 'impression', kind: 'text', ...passage },
    { path: 'appearance.style', label: 'style', kind: 'line', ...note },
    { path: 'appearance.details.hairColor', label: 'hairColor', kind: 'line', ...fact },
    { path: 'appearance.details.eyeColor', label: 'eyeColor', kind: 'line', ...fact },
    { path: 'appearance.details.skinTone', label: 'skinTone', kind: 'line', ...fact },
    { path: 'appearance.details.height', label: 'height', kind: 'line', ...fact },
    { path: 'appearance.details.bodyType', label: 'bodyType', kind: 'line', ...fact },
    { path: 'appearance.details.distinguishingFeatures', label: 'distinguishingFeatures', kind: 'list' },
  ],
  background: [
    { path: 'background.story', label: 'story', kind: 'text', ...passage },
    { path: 'background.occupation', label: 'occupation', kind: 'line', ...fact },
    { path: 'background.education', label: 'education', kind: 'line', ...note },
    { path: 'background.family', label: 'family', kind: 'line', ...note },
    { path: 'background.trauma', label: 'trauma', kind: 'line', ...note },
    { path: 'background.goals', label: 'goals', kind: 'list' },
    { path: 'background.fears', label: 'fears', kind: 'list' },
  ],
  preferences: [
    { path: 'preferences.likes', label: 'likes', kind: 'list' },
    { path: 'preferences.dislikes', label: 'dislikes', kind: 'list' },
    { path: 'preferences.hobbies', label: 'hobbies', kind: 'list' },
    { path: 'preferences.favorites.food', label: 'food', kind: 'line', ...fact },
    { path: 'preferences.favorites.color', label: 'color', kind: 'line', ...fact },
    { path: 'preferences.favorites.music', label: 'music', kind: 'line', ...fact },
    { path: 'preferences.favorites.season', label: 'season', kind: 'line', ...fact },
  ],
  relationships: [
    { path: 'relationships.type', label: 'relationship', kind: 'choice', options: relationships },
    { path: 'relationships.attitude', label: 'attitude', kind: 'choice', options: attitudes },
    { path: 'relationships.withUser', label: 'withUser', kind: 'text', ...note },
    { path: 'relationships.history', label: 'history', kind: 'text', ...passage },
  ],
} as const;

export type Section = keyof typeof sections;
export type SheetField = (typeof sections)[Section][number];

export const sectionNames = Object.keys(sections) as Section[];
export const sheetFields: SheetField[] = Object.values(sections).flat();

/** A story has no age, gender or stage of life of its own. */
export function fieldsFor({ isStory }: { isStory?: boolean }, fields: readonly SheetField[]): SheetField[] {
  return fields.filter(({ path }) => !isStory || !['age', 'gender', 'lifeStage'].includes(path));
}

/** The sheet's free texts and lists. */
export const writtenFields = sheetFields.filter(
  ({ path, kind }) => path !== 'name' && kind !== 'age' && kind !== 'choice',
);

/** A `/pattern/`, or else the text up to a comma that is not inside a number such as 1,000. */
const nextItem = /^\/(?:\\.|[^/\\])+\/[a-z]*(?=\s*(?:[,，、]|$))|^(?:\d,(?=\d{3}(?!\d))|[^,，、])*/;

function splitAtCommas(line: string, known: string[]): string[] {
  const items: string[] = [];
  for (let rest = line.trim(); rest !== '';) {
    const isNext = (item: string): boolean =>
      rest.startsWith(item) && /^\s*(?:[,，、]|$)/.test(rest.slice(item.length));
    const item = known.find(isNext) ?? nextItem.exec(rest)?.[0] ?? rest;
    items.push(item);
    rest = rest.slice(item.length).trimStart().slice(1).trimStart();
  }
  return items;
}

/**
 * Splits at line ends, and for a `list` at commas too, full-width ones included. The items that the list `had` stay
 * whole, whatever commas they hold.
 */
export function splitItems(typed: string, kind: 'list' | 'lines', had: string[] = []): string[] {
  const known = had
    .map((item) => item.trim())
    .filter((item) => /[,，、]/.test(item))
    .sort((one, other) => other.length - one.length);
  return typed
    .split(/[\r\n]/)
    .flatMap((line) => (kind === 'list' ? splitAtCommas(line, known) : line))
    .map((item) => item.trim())
    .filter(Boolean);
}

/** These fields of a character, as its form shows them. */
export function textsOf(character: object, fields: readonly SheetField[]): Record<string, string> {
  return Object.fromEntries(
    fields.map(({ path, kind }) => [path, textAt(character, path, kind === 'lines' ? '\n' : ', ')]),
  );
}
