import { and, eq } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { characters } from '#db/schema/characters/characters.ts';
import { replaceSections } from '#domain/characters/sheet.ts';
import { returnPortraits } from '#server/features/accounts/index.ts';
import { recordAdminAction } from '#server/features/base/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError, type ErrorCode } from '#server/platform/errors.ts';
import { searchTermsOf } from './catalogue/search-terms.ts';
import type { Character } from './character.ts';
import { visibleTo } from './policy.ts';
import { canEdit } from './views.ts';

interface Finding {
  /** What someone who can see the character, and may not change it, is told. */
  refusal?: ErrorCode;
  /** Holds the row until the open transaction ends. */
  lock?: boolean;
}

export async function findEditable(
  { db, user }: UserContext,
  id: string,
  { refusal = 'characters.cannotEdit', lock = false }: Finding = {},
): Promise<Character> {
  const query = db
    .select()
    .from(characters)
    .where(and(eq(characters.id, id), visibleTo(user)));
  const [character] = await (lock ? query.for('no key update') : query);
  if (!character) throw new AppError('characters.notFound', { status: 404 });
  if (!canEdit(character, user)) throw new AppError(refusal, { status: 403 });
  return character;
}

/** Runs `work` on the locked row. What an admin does to someone else's character is logged under `action`. */
export function changeCharacter<Result>(
  ctx: UserContext,
  { id, action, refusal }: { id: string; action: string; refusal?: ErrorCode },
  work: (character: Character) => Promise<Result>,
): Promise<Result> {
  return ctx.db.transaction(async () => {
    const character = await findEditable(ctx, id, { refusal, lock: true });
    if (character.ownerId !== ctx.user.id) await recordAdminAction(ctx, `character.${action}`, id);
    return work(character);
  });
}

type Columns = Omit<PgUpdateSetSource<typeof characters>, 'name' | 'sheet' | 'hiddenSections'> &
  Partial<Pick<Character, 'name' | 'sheet' | 'hiddenSections'>>;

/** Keeps the search terms (without what is hidden), the time of change and others' profile photos in step. */
export async function writeCharacter(
  services: Services,
  character: Character,
  columns: Columns,
): Promise<void> {
  const { db, clock } = services;
  if (columns.isPublic === false) await returnPortraits(services, [character.id]);
  const {
    name = character.name,
    sheet = character.sheet,
    hiddenSections = character.hiddenSections,
  } = columns;
  const searchTerms = searchTermsOf({ name, sheet: replaceSections(sheet, hiddenSections) });
  await db
    .update(characters)
    .set({ ...columns, searchTerms, updatedAt: clock.now() })
    .where(eq(characters.id, character.id));
}
