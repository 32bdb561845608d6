import { and, asc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters.ts';
import { lockUser } from '#db/sql.ts';
import { planOf } from '#server/features/plans/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { ownedBy } from '../policy.ts';

export const slots = z.object({
  used: z.number(),
  /** Null is unlimited. */
  max: z.number().nullable(),
  hasRoom: z.boolean(),
  /** When there is no room, the active characters that could make way. */
  swappable: z.array(z.object({ id: z.string(), name: z.string() })),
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
          .select({ id: characters.id, name: characters.name })
          .from(characters)
          .where(active)
          .orderBy(asc(characters.createdAt))
          .limit(maxSwappable)
      : [];
  return { used, max, hasRoom: max === null || used < max, swappable };
}

export function noRoom({ max }: Slots, field?: string): AppError {
  return new AppError('characters.noRoom', { status: 409, field, params: { max: max ?? 0 } });
}

export function setActive(
  ctx: UserContext,
  { id, isActive }: { id: string; isActive: boolean },
): Promise<void> {
  const { db, user } = ctx;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const mine = and(eq(characters.id, id), ownedBy(user));
    const [character] = await db.select({ isActive: characters.isActive }).from(characters).where(mine);
    if (!character) throw new AppError('characters.notFound', { status: 404 });
    if (isActive && !character.isActive) {
      const current = await slotsOf(ctx);
      if (!current.hasRoom) throw noRoom(current);
    }
    await db.update(characters).set({ isActive }).where(mine);
  });
}
