import { z } from 'zod';
import { lockUser } from '#db/sql.ts';
import { leavesOf } from '#domain/characters/paths.ts';
import { storyFields } from '#domain/characters/story.ts';
import { characterLimits, genders, narratorStyle } from '#domain/characters/vocabulary.ts';
import { detectLocale } from '#domain/detect-locale.ts';
import { id, line } from '#domain/schemas.ts';
import { truncate } from '#domain/text.ts';
import { assertAgeChangeAllowed, cardFields, track } from '#server/features/base/index.ts';
import type { UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { addCharacter } from '../add.ts';
import { storyColumns } from '../editing/story.ts';
import { addExpressions } from '../portraits/expressions.ts';
import { slotsOf } from '../vault/slots.ts';
import { fromCard } from './convert.ts';
import { storeExpressions } from './expressions.ts';
import { ownPartOf } from './own-part.ts';
import { assertCardAllowed } from './safety.ts';
import { findStaged, removeStaged } from './stage.ts';
import { statedIn } from './stated.ts';
import { tagsIn } from './tags.ts';

/** Each of these replaces what the card says. */
export const importInput = z.object({
  id,
  name: line({ min: 1, max: characterLimits.name.max }).optional(),
  age: z.int().min(characterLimits.age.min).max(characterLimits.age.max).optional(),
  gender: z.enum(genders).optional(),
});

export const imported = z.object({ id: z.string(), name: z.string(), isActive: z.boolean() });

/** Free of charge and private. A refusal leaves the card in the preview. */
export async function importCard(
  ctx: UserRequestContext,
  input: z.output<typeof importInput>,
): Promise<z.input<typeof imported>> {
  const { db, user, clock } = ctx;
  const { card, imageHash, assetsHash } = await findStaged(ctx, input.id);
  const stated = statedIn(card);
  const own = ownPartOf(card);
  const told = own.story && storyColumns(own.story, null);
  const age = told?.age ?? input.age ?? stated.age;
  if (age === undefined) throw new AppError('cards.ageRequired', { field: 'age' });
  assertAgeChangeAllowed(stated.age ?? age, age);

  const name = input.name ?? truncate(card.data.name.replace(/\s+/g, ' '), characterLimits.name.max);
  const { sheet, rest } = fromCard(card);
  const { introduction } = own;
  await assertCardAllowed(ctx, age, [
    ['name', name],
    ['introduction', introduction],
    ...cardFields(card.data),
    ...leavesOf(sheet),
    ...(told ? storyFields(told.story) : []),
  ]);
  const expressions = await storeExpressions(ctx, card, assetsHash);

  return db.transaction(async () => {
    await lockUser(db, user.id);
    await removeStaged(ctx, input.id);
    const { hasRoom: isActive } = await slotsOf(ctx);
    const characterId = await addCharacter(
      ctx,
      {
        ...{ name, age, sheet, isActive, assetsHash, introduction },
        ...(told && { story: told.story, replyStyle: narratorStyle }),
        tags: tagsIn(card, age),
        ownerId: user.id,
        gender: input.gender ?? stated.gender ?? 'other',
        card: rest,
        locale: own.locale ?? detectLocale(`${sheet.greeting}\n${sheet.background.story}`, ctx.locale),
        isSaved: true,
        createdAt:
          own.createdAt && new Date(own.createdAt) < clock.now() ? new Date(own.createdAt) : undefined,
      },
      imageHash === null
        ? null
        : { hash: imageHash, prompt: '', origin: own.isAiPortrait ? 'ai_upload' : 'upload' },
    );
    await addExpressions(ctx, characterId, expressions);
    await track(ctx, 'character_imported', { characterId });
    return { id: characterId, name, isActive };
  });
}
