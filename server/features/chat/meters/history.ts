import { desc, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { meterChanges } from '#db/schema/chat/chat.ts';
import { total } from '#db/sql.ts';
import { boundedMeters, shiftMeters } from '#domain/chat/meter-rules.ts';
import { mapMeters } from '#domain/chat/meters.ts';
import type { UserContext } from '#server/platform/context.ts';
import { findPartner, type PartnerInput } from '../partner.ts';
import { metersView } from '../views.ts';
import { totalsOf } from './store.ts';

/** Oldest first: where the meters stood before these days (`day` is null), then at the end of each. */
export const meterHistory = z.array(z.object({ day: z.string().nullable(), meters: metersView }));

const mostDays = 30;

export async function readMeterHistory(
  ctx: UserContext,
  { characterId, chatId }: PartnerInput,
): Promise<z.input<typeof meterHistory>> {
  const partner = await findPartner(ctx, characterId, chatId);
  const days = partner.conversation
    ? await ctx.db
        .select({
          day: meterChanges.day,
          ...mapMeters((name) => total(sql`(${meterChanges.outcome}->'amounts'->>${name}::text)::int`)),
        })
        .from(meterChanges)
        .where(eq(meterChanges.conversationId, partner.conversation.id))
        .groupBy(meterChanges.day)
        .orderBy(desc(meterChanges.day))
        .limit(mostDays)
    : [];

  let totals = totalsOf(partner);
  const points = days.map(({ day, ...amounts }) => {
    const meters = boundedMeters(totals);
    totals = shiftMeters(totals, amounts, -1);
    return { day, meters };
  });
  return [{ day: null, meters: boundedMeters(totals) }, ...points.reverse()];
}
