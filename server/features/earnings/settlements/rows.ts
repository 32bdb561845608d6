import { and, eq, gte, lt, lte, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import { startOfDay } from '#db/calendar.ts';
import { users } from '#db/schema/accounts/accounts.ts';
import { settlements, settlementSums } from '#db/schema/earnings/sales.ts';
import { total } from '#db/sql.ts';
import { earningSources, settlementStatuses } from '#domain/earnings/settlement.ts';
import { planTiers } from '#domain/money.ts';
import { id, timestamp } from '#domain/schemas.ts';
import { addDays } from '#domain/time.ts';
import { recordedName } from '#server/formats/manuscripts/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { cursor, keyset, pageOf, type Page } from '#server/platform/paging.ts';
import { alignSums } from './sums.ts';

export const month = z.string().regex(/^2\d{3}-(0[1-9]|1[0-2])$/);
const day = z.iso.date().regex(/^2/);

export const rowFilter = z.object({
  novelId: id.optional(),
  status: z.enum(settlementStatuses).optional(),
  /** The first and last day on which a row was written. */
  from: day.optional(),
  to: day.optional(),
  /** The rows of this month's statements. */
  month: month.optional(),
});
export type RowFilter = z.output<typeof rowFilter>;

/** Which rows are meant, and for whose eyes. */
export interface Selection {
  condition: SQL | undefined;
  showsEmails: boolean;
}

/** With no author, every author's rows as an admin sees them. */
export function select({ config }: Services, filter: RowFilter, authorId?: string): Selection {
  const { novelId, status, from, to } = filter;
  if (from && to && from > to) throw new AppError('settlements.backwards', { field: 'to' });
  return {
    showsEmails: authorId === undefined,
    condition: and(
      authorId ? eq(settlements.authorId, authorId) : undefined,
      novelId ? eq(settlements.novelId, novelId) : undefined,
      status ? eq(settlements.status, status) : undefined,
      from ? gte(settlements.createdAt, startOfDay(from, config.timeZone)) : undefined,
      to ? lt(settlements.createdAt, startOfDay(addDays(to, 1), config.timeZone)) : undefined,
      filter.month ? eq(settlements.month, filter.month) : undefined,
    ),
  };
}

const settlementRow = z.object({
  id: z.string(),
  kind: z.enum(['sale', 'reversal']),
  /** A royalty is a day's sum, so it has no purchase, purchaser or episode. A tip has only its sender, as the purchaser. */
  source: z.enum(earningSources),
  purchaseId: z.string().nullable(),
  tipId: z.string().nullable(),
  authorId: z.string(),
  authorName: z.string(),
  purchaserId: z.string().nullable(),
  /** Null once the account is deleted. */
  purchaserEmail: z.string().nullable(),
  characterId: z.string().nullable(),
  characterName: z.string(),
  novelId: z.string().nullable(),
  novelTitle: z.string(),
  episodeId: z.string().nullable(),
  episodeNumber: z.number().nullable(),
  episodeTitle: z.string(),
  episodeLabel: z.string(),
  episodeSubtitle: z.string(),
  cashAmount: z.number(),
  originalAmount: z.number(),
  sharePercent: z.number(),
  platformFee: z.number(),
  authorRevenue: z.number(),
  authorPlanTier: z.enum(planTiers),
  status: z.enum(settlementStatuses),
  month: z.string().nullable(),
  purchasedAt: timestamp,
  confirmedAt: timestamp.nullable(),
  settledAt: timestamp.nullable(),
  paidAt: timestamp.nullable(),
  cancelledAt: timestamp.nullable(),
  cancelReason: z.string().nullable(),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type SettlementRow = z.input<typeof settlementRow>;

/** Shows at most half of the name, and not how long it is. */
function maskEmail(email: string): string {
  const at = email.lastIndexOf('@');
  return `${email.slice(0, Math.min(2, Math.floor(at / 2)))}***${email.slice(at)}`;
}

const authors = alias(users, 'authors');

/** Newest first. The one place that decides what is seen of a purchaser. */
async function readRows(
  { db }: Services,
  { condition, showsEmails }: Selection,
  position: string | undefined,
  size: number,
): Promise<Page<SettlementRow>> {
  const page = keyset([settlements.createdAt, settlements.id], { cursor: position, size });
  const found = await db
    .select({
      row: settlements,
      authorName: authors.displayName,
      email: sql<string | null>`case when ${users.status} <> 'deleted' then coalesce(${users.email}, '') end`,
    })
    .from(settlements)
    .leftJoin(users, eq(users.id, settlements.purchaserId))
    .innerJoin(authors, eq(authors.id, settlements.authorId))
    .where(and(condition, page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  const rows = found.map(({ row, authorName, email }) => {
    const { label, subtitle } =
      row.episodeNumber === null
        ? { label: '', subtitle: '' }
        : recordedName(row.episodeTitle, row.episodeNumber, row.episodeLabel);
    return {
      ...row,
      authorName,
      episodeLabel: label,
      episodeSubtitle: subtitle,
      purchaserEmail: !email || showsEmails ? email : maskEmail(email),
    };
  });
  return page.of(rows, (row) => [row.createdAt, row.id]);
}

// Small enough to be garbage before V8 moves it to the old heap.
const batchSize = 64;

export async function* batchesOf(services: Services, selection: Selection): AsyncIterable<SettlementRow[]> {
  let position: string | undefined;
  do {
    const { items, nextCursor } = await readRows(services, selection, position, batchSize);
    yield items;
    position = nextCursor ?? undefined;
  } while (position);
}

/** Not yet in a statement, and on its way to one. */
export const isOpen: SQL = sql`(${settlements.month} is null and ${settlements.status} <> 'cancelled')`;

export const rowsInput = rowFilter.extend({ cursor: cursor.optional() }).default({});

export const rowsOutput = pageOf(settlementRow).extend({
  /** Of every row that the filter matches, in each state. */
  totals: z.array(z.object({ status: z.enum(settlementStatuses), count: z.number(), revenue: z.number() })),
});

const pageSize = 30;

export async function listRows(
  ctx: UserContext,
  input: z.output<typeof rowsInput>,
): Promise<z.input<typeof rowsOutput>> {
  const selection = select(ctx, input, ctx.user.id);
  const { novelId, status, from, to } = input;
  await alignSums(ctx);
  const sums = await ctx.db
    .select({
      status: settlementSums.status,
      count: total(settlementSums.count),
      revenue: total(settlementSums.revenue),
    })
    .from(settlementSums)
    .where(
      and(
        eq(settlementSums.authorId, ctx.user.id),
        novelId ? eq(settlementSums.novelId, novelId) : undefined,
        status ? eq(settlementSums.status, status) : undefined,
        from ? gte(settlementSums.day, from) : undefined,
        to ? lte(settlementSums.day, to) : undefined,
        input.month ? eq(settlementSums.month, input.month) : undefined,
      ),
    )
    .groupBy(settlementSums.status);
  return {
    ...(await readRows(ctx, selection, input.cursor, pageSize)),
    totals: settlementStatuses.map(
      (status) => sums.find((sum) => sum.status === status) ?? { status, count: 0, revenue: 0 },
    ),
  };
}
