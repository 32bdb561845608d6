import { and, eq } from 'drizzle-orm';
import { characterProposals } from '#db/schema/characters/characters.ts';
import { lockUser } from '#db/sql.ts';
import type { ProposalKind } from '#domain/characters/vocabulary.ts';
import { isRunningOn, repeatOf, type Generation } from '#server/features/ai/index.ts';
import type { Payment, Priced } from '#server/features/billing/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { changeCharacter } from '../change.ts';
import type { Character } from '../character.ts';

export const generationKinds = { settings: 'character-settings', image: 'character-image' } as const;

/** An original and its variations draw on one free use of each kind. */
export function freeUseOf(character: Character, kind: ProposalKind): Priced['free'] {
  return character.hasFreeRegenerations
    ? { key: `regenerate-${kind}:${character.parentId ?? character.id}`, limit: 1 }
    : undefined;
}

/** One at a time of each kind, so that no paid result can push another aside. */
export async function assertIdle(services: Services, id: string, kind: ProposalKind): Promise<void> {
  if (await isRunningOn(services, id, generationKinds[kind]))
    throw new AppError('portraits.busy', { status: 409 });
  const waiting = and(eq(characterProposals.characterId, id), eq(characterProposals.kind, kind));
  if ((await services.db.$count(characterProposals, waiting)) > 0)
    throw new AppError('portraits.chooseFirst', { status: 409 });
}

interface Work<Order> {
  kind: ProposalKind;
  generation: Generation<Order>;
  /** Checks the order against the locked character, and prices it. */
  price(character: Character): Priced | Promise<Priced>;
}

export function startWork<Order extends { id: string }>(
  ctx: UserContext,
  order: Order,
  payment: Payment,
  work: Work<Order>,
): Promise<{ generationId: string }> {
  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    const earlier = await repeatOf(ctx, payment.requestId, generationKinds[work.kind], order);
    if (earlier) return { generationId: earlier };
    return changeCharacter(ctx, { id: order.id, action: `regenerate-${work.kind}` }, async (character) => {
      await assertIdle(ctx, order.id, work.kind);
      const priced = await work.price(character);
      return {
        generationId: await work.generation.start(ctx, { ...priced, ...payment, request: order }, order),
      };
    });
  });
}
