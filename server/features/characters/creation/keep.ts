import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters/characters.ts';
import { lockUser } from '#db/sql.ts';
import type { CreationInput } from '#domain/characters/creation.ts';
import { id } from '#domain/schemas.ts';
import { defineGeneration, isRunningOn, repeatOf } from '#server/features/ai/index.ts';
import { payment } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { writeCharacter } from '../change.ts';
import type { Character } from '../character.ts';
import { suggestedTo } from '../policy.ts';
import { logImage, wear } from '../portraits/room.ts';
import { assertRoom, makeRoom, whenFull } from '../vault/slots.ts';
import { produceCharacter, type Product } from './create.ts';
import { sheetCall } from './write-sheet.ts';

export const keepingKind = 'character-keep';
export const keepInput = payment.extend({ id, whenFull });
type Order = Omit<z.output<typeof keepInput>, 'requestId' | 'quote'>;

async function findSuggested(
  { db, user }: UserContext,
  characterId: string,
): Promise<Character & { brief: CreationInput }> {
  const [character] = await db
    .select()
    .from(characters)
    .where(and(eq(characters.id, characterId), suggestedTo(user)))
    .for('no key update');
  if (!character?.brief) throw new AppError('characters.notFound', { status: 404 });
  return { ...character, brief: character.brief };
}

/** An ordinary creation from the suggestion's outline. The id stays, and with it the place in the cast. */
export const keeping = defineGeneration<Order, Product>({
  kind: keepingKind,
  async describe(ctx, order) {
    const { name, sourceNovel } = await findSuggested(ctx, order.id);
    return { title: name, url: `/author/novels${sourceNovel ? `/${sourceNovel.id}/cast` : ''}` };
  },
  subjectOf: (order) => order.id,
  workload: () => [sheetCall, 'picture'],
  async produce(ctx, order, progress) {
    const { brief, locale } = await findSuggested(ctx, order.id);
    return produceCharacter({ ...ctx, locale }, brief, progress);
  },
  async save(ctx, order, { sheet, portrait }) {
    const character = await findSuggested(ctx, order.id);
    await writeCharacter(ctx, character, {
      sheet,
      isTemporary: false,
      isActive: await makeRoom(ctx, order.whenFull),
      isSaved: true,
      hasFreeRegenerations: true,
      isOwedPortrait: portrait === null,
    });
    if (portrait) await wear(ctx, { ...character, sheet }, await logImage(ctx, order.id, portrait));
    return { id: order.id, title: character.name, url: `/characters/${order.id}` };
  },
});

export function keepCharacter(
  ctx: UserContext,
  { requestId, quote, ...order }: z.output<typeof keepInput>,
): Promise<{ generationId: string }> {
  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    const earlier = await repeatOf(ctx, requestId, keepingKind, order);
    if (earlier) return { generationId: earlier };
    await findSuggested(ctx, order.id);
    if (await isRunningOn(ctx, order.id, keepingKind)) throw new AppError('portraits.busy', { status: 409 });
    await assertRoom(ctx, order.whenFull);
    const charge = { entryPoint: 'character-create-normal', requestId, quote, request: order } as const;
    return { generationId: await keeping.start(ctx, charge, order) };
  });
}
