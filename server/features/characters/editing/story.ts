import { randomUUID } from 'node:crypto';
import { ageOfStory, type Story } from '#domain/characters/story.ts';
import { isMinor } from '#server/features/base/index.ts';
import { AppError, throwAll } from '#server/platform/errors.ts';

function repeatsIn(list: 'people' | 'values', named: { name: string }[]): AppError[] {
  const names = named.map(({ name }) => name.toLowerCase());
  return names.flatMap((name, index) =>
    names.indexOf(name) < index
      ? new AppError('workshop.sameName', { field: `story.${list}.${index}.name` })
      : [],
  );
}

function boundsFaults({ values }: Story): AppError[] {
  return values.flatMap((value, index) => {
    if (value.kind === 'text') return [];
    const { min, max, start } = value;
    if (min >= max) return new AppError('workshop.bounds', { field: `story.values.${index}.max` });
    const field = `story.values.${index}.start`;
    return start < min || start > max ? new AppError('workshop.start', { field, params: { min, max } }) : [];
  });
}

/** A person may be renamed or removed, so it is the story that has to go on holding a minor. */
function assertNobodyAged(before: Story, story: Story): void {
  const minors = before.people.filter(({ age }) => isMinor(age)).map(({ name }) => name);
  const aged = story.people.findIndex(({ name, age }) => minors.includes(name) && !isMinor(age));
  if (aged >= 0) throw new AppError('safety.minorAgedUp', { field: `story.people.${aged}.age` });
  if (minors.length > 0 && !isMinor(ageOfStory(story)))
    throw new AppError('workshop.minorStays', { field: 'story.people' });
}

/** The columns for a story as it was sent. A value keeps its id, and so its state in chats, by that id or its name. */
export function storyColumns(story: Story, before: Story | null): { story: Story; age: number } {
  throwAll([
    ...repeatsIn('people', story.people),
    ...repeatsIn('values', story.values),
    ...boundsFaults(story),
  ]);
  if (before) assertNobodyAged(before, story);
  const sent = story.values.map(({ id }) => id);
  const values = story.values.map((value, index) => {
    if (value.id && sent.indexOf(value.id) === index) return value;
    const namesake = before?.values.find(({ id, name }) => name === value.name && !sent.includes(id));
    return { ...value, id: namesake?.id ?? randomUUID() };
  });
  return { story: { ...story, values }, age: ageOfStory(story) };
}
