import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { lockUser } from '#db/sql.ts';
import { groupLimits } from '#domain/chat/limits.ts';
import { groupModes } from '#domain/chat/vocabulary.ts';
import { line } from '#domain/schemas.ts';
import { confirmTotal, payment, quote } from '#server/features/billing/index.ts';
import { characterId } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { assertOpen, findPartners, type Partner } from '../partner.ts';
import { startPrice, unlock } from '../start.ts';
import { enteredSession, enterSession } from './session.ts';

const { min, max } = groupLimits.members;

export const createInput = z.object({
  characterIds: z
    .array(characterId)
    .max(100)
    .transform((ids) => [...new Set(ids)])
    .pipe(z.array(z.string()).min(min).max(max)),
  title: line(groupLimits.title).default(''),
  mode: z.enum(groupModes).default('advanced'),
  /** Begins a new session even when a recent one has the same characters. */
  forceNew: z.boolean().default(false),
  /** The accepted total of the chat-start prices that are still unpaid. */
  quote: payment.shape.quote,
});
type Create = z.output<typeof createInput>;

export const createdGroup = enteredSession.extend({ charged: z.boolean() });

/** The user confirms one total for what the day's free starts leave, and each start is then its own charge. Returns whether any cost something. */
async function unlockAll(
  ctx: UserContext,
  locked: Partner[],
  accepted: string | undefined,
): Promise<boolean> {
  const price = startPrice(ctx);
  const { entryPoint, listPrice, asset, balance } = await quote(ctx, price);
  const amount = listPrice.amount * Math.max(0, locked.length - (asset === 'free' ? balance : 0));
  await confirmTotal(ctx, { entryPoint, price: { ...listPrice, amount } }, accepted);
  for (const partner of locked)
    await unlock(ctx, partner, { requestId: randomUUID(), quote: (await quote(ctx, price)).token });
  return amount > 0;
}

export function createGroup(ctx: UserContext, input: Create): Promise<z.input<typeof createdGroup>> {
  const { db, user } = ctx;
  const { characterIds, title, mode, forceNew } = input;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const partners = (await findPartners(ctx, characterIds)).filter(({ access }) => access !== 'unavailable');
    if (partners.length < characterIds.length) throw new AppError('characters.notFound', { status: 404 });
    const told = partners.find(({ character }) => character.story);
    if (told) throw new AppError('workshop.onlyCharacters', { params: { name: told.character.name } });
    const locked = partners.filter(({ access }) => access === 'locked');
    for (const partner of partners) if (!locked.includes(partner)) assertOpen(partner);
    const charged = locked.length > 0 && (await unlockAll(ctx, locked, input.quote));

    const members = characterIds.map((id) => ({ characterId: id, alias: null }));
    const session = await enterSession(ctx, { kind: 'group', title, mode }, members, forceNew);
    return { ...session, charged };
  });
}
