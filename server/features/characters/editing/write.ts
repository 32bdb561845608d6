import { z } from 'zod';
import { lockUser } from '#db/sql.ts';
import { blankSheet } from '#domain/characters/sheet.ts';
import { ageOfStory, type Story } from '#domain/characters/story.ts';
import { characterLimits, hideableIn, narratorStyle, plainStyle } from '#domain/characters/vocabulary.ts';
import { detectLocale } from '#domain/detect-locale.ts';
import { line } from '#domain/schemas.ts';
import { hour } from '#domain/time.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { once, repeatable } from '#server/platform/once.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { addCharacter } from '../add.ts';
import { slotsOf } from '../vault/slots.ts';
import { assertEditsAllowed, editableFields, withChanges, type Editable } from './update.ts';

export const writeInput = editableFields.extend({
  name: line(characterLimits.name),
  /** Required, unless there is a `story`. */
  age: z.int().min(characterLimits.age.min).max(characterLimits.age.max).optional(),
  ...repeatable,
});

export const written = z.object({ id: z.string(), isActive: z.boolean() });

const writings: RateLimit = { name: 'character-write', hits: 30, windowMs: hour };

/** Until its creator chooses otherwise, readers get its introduction and none of its definition. */
const blank = (age: number, story: Story | undefined): Editable => ({
  name: '',
  age,
  gender: 'other',
  sheet: blankSheet(),
  replyStyle: story ? narratorStyle : plainStyle,
  story: story ? { people: [], values: [] } : null,
  introduction: '',
  secret: '',
  tags: [],
  hiddenSections: [...hideableIn(story !== undefined)],
  isExportable: false,
});

/** Free of charge and private. With every slot taken, it starts inactive. */
export async function writeByHand(
  ctx: UserContext,
  input: z.output<typeof writeInput>,
): Promise<z.input<typeof written>> {
  const { db, user } = ctx;
  await enforce(ctx, writings, user.id);
  return once(ctx, input, async (fields) => {
    if (fields.personality?.trpgData) throw new AppError('profile.notTrpg');
    const age = fields.story ? ageOfStory(fields.story) : fields.age;
    if (age === undefined) throw new AppError('workshop.ageRequired', { field: 'age' });
    const { edited, edits } = withChanges(blank(age, fields.story), fields);
    assertEditsAllowed(edited, edits);
    const { introduction, sheet } = edited;
    const locale = detectLocale(
      [introduction, sheet.greeting, sheet.background.story].join('\n'),
      ctx.locale,
    );
    await lockUser(db, user.id);
    const { hasRoom: isActive } = await slotsOf(ctx);
    const id = await addCharacter(
      ctx,
      { ...edited, ownerId: user.id, locale, isActive, isSaved: true },
      null,
    );
    return { id, isActive };
  });
}
