import { and, asc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters/characters.ts';
import { lockUser } from '#db/sql.ts';
import { id } from '#domain/schemas.ts';
import { planOf } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { byId } from '../character.ts';
import { ownedBy } from '../policy.ts';

export const slots = z.object({
  used: z.number(),
  /** Null is unlimited. */
  max: z.number().nullable(),
  hasRoom: z.boolean(),
  /** When there is no room, the active characters that could make way. */
  swappable: z.array(z.object({ id: z.string(), name: z.string(), version: z.number() })),
});
export type Slots = z.output<typeof slots>;

const maxSwappable = 100;

export async function slotsOf(ctx: UserContext): Promise<Slots> {
  const { db, user } = ctx;
  const active = and(ownedBy(user), eq(characters.isActive, true));
  const used = await db.$count(characters, active);
  const { activeCharacters: max } = await planOf(ctx, user);
  // Above the limit, as after a plan has lapsed, one swap would still leave no room.
  const swappable =
    used === max
      ? await db
          .select({ id: characters.id, name: characters.name, version: characters.version })
          .from(characters)
          .where(active)
          .orderBy(asc(characters.createdAt))
          .limit(maxSwappable)
      : [];
  return { used, max, hasRoom: max === null || used < max, swappable };
}

/** With every slot taken: the active character that makes way, or `inactive` to leave the new one waiting. */
export const whenFull = z.union([z.literal('inactive'), id]).optional();
type WhenFull = z.output<typeof whenFull>;

/** Run before a new character is charged for. */
export async function assertRoom(ctx: UserContext, choice: WhenFull): Promise<void> {
  const current = await slotsOf(ctx);
  const hasPlan = choice === 'inactive' || current.swappable.some((active) => active.id === choice);
  if (!current.hasRoom && !hasPlan)
    throw new AppError('characters.noRoom', {
      status: 409,
      field: 'whenFull',
      params: { max: current.max ?? 0 },
    });
}

/** Makes the swap if it is still needed, and says whether a new character can be active. */
export async function makeRoom(ctx: UserContext, choice: WhenFull): Promise<boolean> {
  if (choice && choice !== 'inactive' && !(await slotsOf(ctx)).hasRoom) {
    await ctx.db
      .update(characters)
      .set({ isActive: false })
      .where(and(eq(characters.id, choice), ownedBy(ctx.user)));
  }
  return (await slotsOf(ctx)).hasRoom;
}

export const activeInput = byId.extend({
  isActive: z.boolean(),
  /** The active character that makes way, if every slot is taken. */
  whenFull: id.optional(),
});

export function setActive(
  ctx: UserContext,
  { id, isActive, whenFull: choice }: z.output<typeof activeInput>,
): Promise<void> {
  const { db, user } = ctx;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const mine = and(eq(characters.id, id), ownedBy(user));
    const [character] = await db.select({ isActive: characters.isActive }).from(characters).where(mine);
    if (!character) throw new AppError('characters.notFound', { status: 404 });
    if (isActive && !character.isActive) {
      await assertRoom(ctx, choice);
      await makeRoom(ctx, choice);
    }
    await db.update(characters).set({ isActive }).where(mine);
  });
}
