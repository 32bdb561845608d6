// What each section's form holds while it is untouched. Its action compares with the same.
import type { Fields } from '#domain/base/drafts.ts';
import { cardTextFields } from '#domain/characters/card-limits.ts';
import { sheetFields, textsOf, type SheetField } from '#domain/characters/sections.ts';
import { hideableSections } from '#domain/characters/vocabulary.ts';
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

export const stored = {
  introduction: ({ character }) => ({
    ...textsOf({ ...character, ...character.sheet }, introductionFields),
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
  sharing: ({ character: { isPublic, isSharedByLink, hiddenSections, isExportable } }) => ({
    visibility: isPublic ? 'public' : isSharedByLink ? 'link' : 'private',
    shown: hideableSections.filter((name) => !hiddenSections.includes(name)).join(),
    isExportable: isExportable ? 'on' : '',
  }),
} satisfies Record<string, (edited: Edited) => Fields>;
