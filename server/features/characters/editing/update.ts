import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters/characters.ts';
import { only } from '#db/sql.ts';
import { creatorLimits, editedAge } from '#domain/characters/limits.ts';
import { leavesOf, valueAt, withValue } from '#domain/characters/paths.ts';
import { sheetFields } from '#domain/characters/sections.ts';
import { characterSheet, replyStyle } from '#domain/characters/sheet.ts';
import { ageOfStory, storyFields, storySchema } from '#domain/characters/story.ts';
import { characterTags, maxTags, romanticTags } from '#domain/characters/tags.ts';
import { trpgData } from '#domain/characters/trpg.ts';
import { attitudes, characterLimits, genders, hideableInStory } from '#domain/characters/vocabulary.ts';
import type { Removal } from '#domain/failure.ts';
import { line, text } from '#domain/schemas.ts';
import { assertAgeChangeAllowed, assertFieldsAllowed, isMinor } from '#server/features/base/index.ts';
import type { UserContext, UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { translator } from '#server/platform/i18n.ts';
import { cleanForMinor } from '../cards/safety.ts';
import { fitRolesToMinor } from '../cast/changes.ts';
import { changeCharacter, findEditable, writeCharacter } from '../change.ts';
import { characterId, type Character } from '../character.ts';
import { namesOf, variationsOf } from '../vault/variations.ts';
import { assertAgreed, withoutRomance } from './become-minor.ts';
import { storyColumns } from './story.ts';

const {
  tagline,
  greeting,
  lifeStage,
  personality,
  appearance,
  preferences,
  background,
  speech,
  relationships,
} = characterSheet.shape;

/** Some of these options, each once and in their own order. */
function someOf<Option extends string>(
  options: readonly Option[],
  max: number,
): z.ZodType<Option[], Option[]> {
  return z
    .array(z.enum(options))
    .max(max)
    .transform((chosen) => options.filter((option) => chosen.includes(option)));
}

/** Any field that is not named here, such as `isPublic` or the owner, is refused. */
export const editableFields = z
  .strictObject({
    name: line(characterLimits.name),
    age: z.int(),
    gender: z.enum(genders),
    ...{ tagline, greeting, lifeStage },
    personality: personality
      .pick({ description: true, traits: true, quirks: true })
      .extend({ trpgData })
      .partial()
      .strict(),
    appearance: appearance
      .extend({ details: appearance.shape.details.partial().strict() })
      .partial()
      .strict(),
    preferences: preferences
      .extend({ favorites: preferences.shape.favorites.partial().strict() })
      .partial()
      .strict(),
    background: background.partial().strict(),
    speech: speech.partial().strict(),
    relationships: relationships
      .extend({ attitude: z.enum(attitudes) })
      .partial()
      .strict(),
    /** For readers. No model is told it. */
    introduction: text(creatorLimits.introduction),
    /** For the model. No other member is shown it. */
    secret: text(creatorLimits.secret),
    tags: someOf(characterTags, maxTags),
    hiddenSections: someOf(hideableInStory, hideableInStory.length),
    isExportable: z.boolean(),
    /** How it replies until a member chooses otherwise. */
    replyStyle,
    /** All of a story's people and status values. Its age is then that of its youngest person. */
    story: storySchema,
  })
  .partial();

/** Send only what changes. */
export const updateInput = editableFields.extend({
  id: characterId,
  /** From the refusal that listed what an age below 19 removes. */
  consent: z.string().max(64).optional(),
});

export const updateOutput = z.object({
  /** The fields that are now different, each with its name in the caller's language. */
  changed: z.array(z.object({ field: z.string(), label: z.string() })),
});

/** A minor has no adult variation. The original's row is held, here and when it is varied, so none can slip in. */
async function assertAgeEditable(
  ctx: UserContext,
  { id, parentId, story, age: from }: Character,
  to: number,
): Promise<void> {
  if (to === from) return;
  if (!story && (to < editedAge.min || to > editedAge.max))
    throw new AppError('profile.ageRange', { field: 'age', params: editedAge });
  assertAgeChangeAllowed(from, to);
  if (parentId) {
    const original = only(
      await ctx.db.select({ age: characters.age }).from(characters).where(eq(characters.id, parentId)),
    );
    assertAgeChangeAllowed(original.age, to);
  } else if (isMinor(to)) {
    const adults = (await variationsOf(ctx, id)).filter(({ age }) => !isMinor(age));
    if (adults.length > 0)
      throw new AppError('vault.hasAdultVariations', {
        status: 409,
        field: 'age',
        params: { names: namesOf(adults) },
      });
  }
}

const ownFields = ['introduction', 'secret', 'tags', 'hiddenSections', 'isExportable', 'story'] as const;

export type Editable = Pick<
  Character,
  'name' | 'age' | 'gender' | 'sheet' | 'replyStyle' | (typeof ownFields)[number]
>;
type Edit = [path: string, value: unknown];

/** The character with these changes, and those of them that differ from what it had. */
export function withChanges(
  character: Editable,
  sent: z.output<typeof editableFields>,
): { edited: Editable; edits: Edit[] } {
  if (sent.story && !character.story) throw new AppError('workshop.notStory');
  const changes = { ...sent, ...(sent.story && storyColumns(sent.story, character.story)) };
  if (character.story && sent.age !== undefined && sent.age !== ageOfStory(sent.story ?? character.story))
    throw new AppError('workshop.storyHasNoAge', { field: 'age' });
  const placeOf = (path: string): string =>
    path.replace(/\..*/, '') in character.sheet ? `sheet.${path}` : path;
  const edits = leavesOf(changes).filter(
    ([path, value]) => value !== undefined && !isDeepStrictEqual(value, valueAt(character, placeOf(path))),
  );
  return {
    edits,
    edited: edits.reduce((all, [path, value]) => withValue(all, placeOf(path), value), character),
  };
}

export function assertEditsAllowed({ age, tags, story }: Editable, edits: Edit[]): void {
  // A new person can change what the others' descriptions may say, so all of a story is judged.
  const ofStory = story && edits.some(([path]) => path.startsWith('story.')) ? storyFields(story) : [];
  assertFieldsAllowed(age, [...edits.filter(([path]) => path !== 'tags'), ...ofStory]);
  if (
    isMinor(age) &&
    edits.some(([path]) => path === 'tags') &&
    tags.some((tag) => romanticTags.includes(tag))
  )
    throw new AppError('safety.minorRomance', { field: 'tags' });
}

function describeChanges(
  { locale }: UserContext,
  ...versions: [Editable, Editable]
): z.input<typeof updateOutput>['changed'] {
  const t = translator(locale);
  const [before, after] = versions.map((version) => ({ ...version, ...version.sheet }));
  return [
    ...[...sheetFields, { path: 'personality.trpgData', label: 'trpg' } as const].map(({ path, label }) => ({
      field: path,
      label: t(`profile:sheet.${label}`),
    })),
    ...ownFields.map((field) => ({ field, label: t(`characters:fields.${field}`) })),
  ].filter(({ field }) => !isDeepStrictEqual(valueAt(before, field), valueAt(after, field)));
}

export async function updateCharacter(
  ctx: UserRequestContext,
  { id, consent, ...changes }: z.output<typeof updateInput>,
): Promise<z.input<typeof updateOutput>> {
  // A long card takes long to clean, so that is done before its row is locked.
  const newAge = changes.story ? ageOfStory(changes.story) : changes.age;
  const seen = newAge !== undefined && isMinor(newAge) ? await findEditable(ctx, id) : undefined;
  const cleaned = seen?.card && !isMinor(seen.age) ? await cleanForMinor(ctx, seen.card.data) : undefined;
  return changeCharacter(ctx, { id, action: 'update' }, async (character) => {
    if (changes.personality?.trpgData && !character.sheet.personality.trpgData)
      throw new AppError('profile.notTrpg');
    const { name, age, gender, sheet, introduction, secret, tags, hiddenSections, isExportable } = character;
    const before = {
      ...{ name, age, gender, sheet, introduction, secret, tags, hiddenSections, isExportable },
      replyStyle: character.replyStyle,
      story: character.story,
    };
    const { edited, edits } = withChanges(before, changes);
    await assertAgeEditable(ctx, character, edited.age);

    const becomesMinor = isMinor(edited.age) && !isMinor(age);
    // A name cannot be trimmed of its faults as the sheet can.
    assertEditsAllowed(edited, becomesMinor ? [...edits, ['name', edited.name]] : edits);
    const words = { ...edited, card: character.card };
    const { removals, ...after } = becomesMinor
      ? {
          ...words,
          ...withoutRomance(ctx, words, isDeepStrictEqual(seen?.card, character.card) ? cleaned : undefined),
        }
      : { ...words, removals: [] as Removal[] };

    if (edits.length > 0) await writeCharacter(ctx, character, after);
    if (becomesMinor) {
      removals.push(...(await fitRolesToMinor(ctx, id)));
      // A refusal rolls all of it back.
      assertAgreed(ctx, character, removals, consent);
    }
    return { changed: describeChanges(ctx, before, after) };
  });
}
