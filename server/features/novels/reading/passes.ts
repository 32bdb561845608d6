import { and, count, eq, max, sql } from 'drizzle-orm';
import { z } from 'zod';
import { usedPasses } from '#db/schema/earnings/passes.ts';
import { only } from '#db/sql.ts';
import { timestamp } from '#domain/schemas.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import type { Novel } from '../views.ts';

/** Null where the novel has no passes. */
export const passView = z
  .object({
    waitHours: z.number(),
    /** The number of the last episode that a pass opens. */
    upTo: z.number(),
    /** When the viewer gets their next one. Null while they hold it. */
    backAt: timestamp.nullable(),
    /** When the episode that was asked about closes again, if a pass holds it open. */
    openUntil: timestamp.nullable(),
  })
  .nullable();

export interface PassState {
  waitHours: number;
  upTo: number;
  backAt: Date | null;
  openUntil: Date | null;
  /** How many the viewer has used on this novel. */
  used: number;
}

/** A pass that was used before its author switched them off still runs its time, so an episode that one holds open is asked about all the same. */
export async function passOf(
  { db, user, clock }: ViewerContext,
  { id, passWaitHours, passExcluded, episodeCount }: Novel,
  rentedId?: string,
): Promise<PassState | null> {
  if (passWaitHours === null && !rentedId) return null;
  const offer = {
    waitHours: passWaitHours ?? 0,
    upTo: passWaitHours ? Math.max(0, episodeCount - passExcluded) : 0,
  };
  if (!user) return { ...offer, backAt: null, openUntil: null, used: 0 };
  const { openUntil: until, episodeId } = usedPasses;
  const { backAt, ...own } = only(
    await db
      .select({
        used: count(),
        backAt: max(usedPasses.backAt),
        openUntil: sql`max(${until}) filter (where ${episodeId} = ${rentedId ?? null})`.mapWith(until),
      })
      .from(usedPasses)
      .where(and(eq(usedPasses.userId, user.id), eq(usedPasses.novelId, id))),
  );
  return { ...offer, ...own, backAt: backAt && backAt > clock.now() ? backAt : null };
}
