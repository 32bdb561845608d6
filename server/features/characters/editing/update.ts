import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters/characters.ts';
import { only } from '#db/sql.ts';
import { editedAge } from '#domain/characters/limits.ts';
import { leavesOf, valueAt, withValue } from '#domain/characters/paths.ts';
import { sheetFields } from '#domain/characters/sections.ts';
import { characterSheet, replyStyle } from '#domain/characters/sheet.ts';
import { trpgData } from '#domain/characters/trpg.ts';
import { attitudes, characterLimits, genders } from '#domain/characters/vocabulary.ts';
import type { Removal } from '#domain/failure.ts';
import { line } from '#domain/schemas.ts';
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

/** Send only what changes. Any field that is not named here, such as `isPublic` or the owner, is refused. */
export const updateInput = z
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
  })
  .partial()
  .extend({
    id: characterId,
    /** How it replies until a member chooses otherwise. */
    replyStyle: replyStyle.optional(),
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
  { id, parentId, age: from }: Character,
  to: number,
): Promise<void> {
  if (to === from) return;
  if (to < editedAge.min || to > editedAge.max)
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

function describeChanges(
  { locale }: UserContext,
  before: object,
  after: object,
): z.input<typeof updateOutput>['changed'] {
  const t = translator(locale);
  return [...sheetFields, { path: 'personality.trpgData', label: 'trpg' } as const]
    .filter(({ path }) => !isDeepStrictEqual(valueAt(before, path), valueAt(after, path)))
    .map(({ path, label }) => ({ field: path, label: t(`profile:sheet.${label}`) }));
}

export async function updateCharacter(
  ctx: UserRequestContext,
  { id, consent, replyStyle: style, ...changes }: z.output<typeof updateInput>,
): Promise<z.input<typeof updateOutput>> {
  // A long card takes long to clean, so that is done before its row is locked.
  const seen = changes.age !== undefined && isMinor(changes.age) ? await findEditable(ctx, id) : undefined;
  const cleaned = seen?.card && !isMinor(seen.age) ? await cleanForMinor(ctx, seen.card.data) : undefined;
  return changeCharacter(ctx, { id, action: 'update' }, async (character) => {
    if (changes.personality?.trpgData && !character.sheet.personality.trpgData)
      throw new AppError('profile.notTrpg');
    const before = { name: character.name, age: character.age, gender: character.gender, ...character.sheet };
    const edits = leavesOf(changes).filter(
      ([path, value]) => value !== undefined && !isDeepStrictEqual(value, valueAt(before, path)),
    );
    const { name, age, gender, ...edited } = edits.reduce(
      (all, [path, value]) => withValue(all, path, value),
      before,
    );
    await assertAgeEditable(ctx, character, age);

    const becomesMinor = isMinor(age) && !isMinor(character.age);
    // A name cannot be trimmed of its faults as the sheet can.
    assertFieldsAllowed(age, becomesMinor ? [...edits, ['name', name]] : edits);
    const words = { sheet: edited, card: character.card };
    const { sheet, card, removals } = becomesMinor
      ? withoutRomance(ctx, words, isDeepStrictEqual(seen?.card, character.card) ? cleaned : undefined)
      : { ...words, removals: [] as Removal[] };

    const changed = describeChanges(ctx, before, { name, age, gender, ...sheet });
    if (changed.length > 0) await writeCharacter(ctx, character, { name, age, gender, sheet, card });
    if (style) await writeCharacter(ctx, { ...character, name, sheet }, { replyStyle: style });
    if (becomesMinor) {
      removals.push(...(await fitRolesToMinor(ctx, id)));
      // A refusal rolls all of it back.
      assertAgreed(ctx, character, removals, consent);
    }
    return { changed };
  });
}
