import { inArray } from 'drizzle-orm';
import { enhancements } from '#db/schema/writing/episodes.ts';
import { cleanText, truncate } from '#domain/text.ts';
import { partnerLimits } from '#domain/writing/partner.ts';
import type { Status } from '#server/features/ai/index.ts';
import { makePlanSafe, type Story } from '#server/features/base/index.ts';
import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

export type Suggested = typeof enhancements.$inferInsert;

/** Each generation with what it suggested, once it is done. */
export async function withSuggested(
  { db }: Services,
  statuses: Status[],
): Promise<(Status & { text: string | null })[]> {
  const ids = statuses.map(({ id }) => id);
  const rows = await db.select().from(enhancements).where(inArray(enhancements.id, ids));
  return statuses.map((status) => ({
    ...status,
    text: rows.find(({ id }) => id === status.id)?.text ?? null,
  }));
}

/** A model's turns of plot, as lines that an outline takes. Fewer than were paid for is a failure. */
export function beatsFrom(answers: string[], count: number, { cast }: Story): string {
  const beats = answers
    .map((answer) =>
      truncate(makePlanSafe(cleanText(answer).replace(/\s+/g, ' '), cast), partnerLimits.beat).trim(),
    )
    .filter(Boolean);
  if (beats.length < count) throw new AppError('server.modelInvalid', { status: 503 });
  return beats.slice(0, count).join('\n');
}
