// What each section's form holds while it is untouched. Its action compares with the same.
import type { Fields } from '#domain/base/drafts.ts';
import { cardTextFields } from '#domain/characters/card-limits.ts';
import { storyLimits } from '#domain/characters/limits.ts';
import { textAt } from '#domain/characters/paths.ts';
import { fieldsFor, sheetFields, textsOf, type SheetField } from '#domain/characters/sections.ts';
import { hideableIn } from '#domain/characters/vocabulary.ts';
import type { Edited } from './types.ts';

export function fieldsAt(...paths: SheetField['path'][]): SheetField[] {
  return paths.flatMap((wanted) => sheetFields.filter(({ path }) => path === wanted));
}

export const introductionFields = fieldsAt('name', 'age', 'gender', 'lifeStage', 'tagline');
export const definitionFields = sheetFields.filter(
  (field) => !introductionFields.includes(field) && field.path !== 'greeting',
);

export const visibilities = ['private', 'link', 'public'] as const;

/** Boxes that share a name are one field. */
export const itemsIn = (joined = ''): string[] => joined.split(',').filter(Boolean);

const emptyRows = {
  people: { name: '', age: '', description: '' },
  values: { name: '', kind: 'number', start: '', min: '0', max: '100', rule: '' },
};

/** How each row's field names begin. There are two empty rows to fill in, while the story has room. */
export function storyRows({ character }: Edited, list: keyof typeof emptyRows): string[] {
  const length = Math.min(storyLimits[list], (character.story?.[list].length ?? 0) + 2);
  return Array.from({ length }, (_, index) => `story.${list}.${index}`);
}

function rowFields(edited: Edited, list: keyof typeof emptyRows): Fields {
  const fields = storyRows(edited, list).flatMap((row, index) =>
    Object.entries(emptyRows[list]).map(
      ([name, empty]) =>
        [`${row}.${name}`, textAt(edited.character.story?.[list][index], name) || empty] as const,
    ),
  );
  return Object.fromEntries(fields);
}

export const stored = {
  story: (edited) => ({ ...rowFields(edited, 'people'), ...rowFields(edited, 'values') }),
  introduction: ({ character }) => ({
    ...textsOf({ ...character, ...character.sheet }, fieldsFor(character, introductionFields)),
    introduction: character.introduction,
    tags: character.tags.join(),
  }),
  definition: ({ character, workshop }) => ({
    ...textsOf(character.sheet, definitionFields),
    ...workshop.replyStyle,
  }),
  secret: ({ workshop }) => ({ secret: workshop.secret }),
  openings: ({ character, card: { texts } }) => ({
    greeting: character.sheet.greeting,
    ...Object.fromEntries([...cardTextFields, 'nickname' as const].map((name) => [name, texts[name]])),
    // With an empty one to fill in.
    ...Object.fromEntries(
      [...texts.alternate_greetings, ''].map((text, index) => [`alternate_greetings.${index}`, text]),
    ),
  }),
  sharing: ({ character: { isPublic, isSharedByLink, hiddenSections, isExportable, isStory } }) => ({
    visibility: isPublic ? 'public' : isSharedByLink ? 'link' : 'private',
    shown: hideableIn(isStory)
      .filter((name) => !hiddenSections.includes(name))
      .join(),
    isExportable: isExportable ? 'on' : '',
  }),
} satisfies Record<string, (edited: Edited) => Fields>;
