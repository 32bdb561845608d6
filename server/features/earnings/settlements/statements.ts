import { and, count, desc, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { closedMonths, payoutAccounts, statements, waivers } from '#db/schema/earnings/settlements.ts';
import { total } from '#db/sql.ts';
import { statementStates } from '#domain/earnings/settlement.ts';
import { timestamp } from '#domain/schemas.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { cursor, keyset, type Page } from '#server/platform/paging.ts';
import { bankAccount, maskAccount, unsealAccount } from './payout-account.ts';
import { month } from './rows.ts';

export const statement = z.object({
  id: z.string(),
  month: z.string(),
  rowCount: z.number(),
  originalAmount: z.number(),
  platformFee: z.number(),
  authorRevenue: z.number(),
  carriedIn: z.number(),
  incomeTax: z.number(),
  localTax: z.number(),
  netAmount: z.number(),
  state: z.enum(statementStates),
  paidAt: timestamp.nullable(),
});

/** One a month at most, so the list needs no pages. */
export function ownStatements({ db, user }: UserContext): Promise<(typeof statements.$inferSelect)[]> {
  return db.select().from(statements).where(eq(statements.authorId, user.id)).orderBy(desc(statements.month));
}

/** A statement whose author left without payout details, which means giving the amount up. */
const isWaived = sql<boolean>`(${statements.state} = 'due'
  and exists (select from ${waivers} where ${waivers.authorId} = ${statements.authorId}))`;

/** What is given up is neither sent nor taxed. */
const unlessWaived = (won: SQLWrapper): SQL => sql`case when not ${isWaived} then ${won} end`;

export const waivedWon: SQL = sql`case when ${isWaived} then ${statements.authorRevenue} + ${statements.carriedIn} end`;

export const closedMonth = z.object({
  month: z.string(),
  closedAt: timestamp,
  statementCount: z.number(),
  dueCount: z.number(),
  authorRevenue: z.number(),
  withheld: z.number(),
  /** What authors gave up, before tax. */
  waived: z.number(),
  netAmount: z.number(),
});

export function listClosedMonths({ db }: Services): Promise<z.input<typeof closedMonth>[]> {
  return db
    .select({
      month: closedMonths.month,
      closedAt: closedMonths.closedAt,
      statementCount: count(statements.id),
      dueCount: count(sql`case when ${statements.state} = 'due' and not ${isWaived} then 1 end`),
      authorRevenue: total(statements.authorRevenue),
      withheld: total(unlessWaived(sql`${statements.incomeTax} + ${statements.localTax}`)),
      waived: total(waivedWon),
      netAmount: total(unlessWaived(statements.netAmount)),
    })
    .from(closedMonths)
    .leftJoin(statements, eq(statements.month, closedMonths.month))
    .groupBy(closedMonths.month)
    .orderBy(desc(closedMonths.month));
}

export const monthInput = z.object({ month, cursor: cursor.optional() });

/** A statement as admins see it. */
export const authorStatement = statement.extend({
  author: z.object({ id: z.string(), name: z.string() }),
  /** Masked: where it was paid, or else the author's account now. */
  account: bankAccount.nullable(),
  waived: z.boolean(),
  /** All that its author gave up on leaving, over every month. */
  waiver: z.object({ won: z.number(), waivedAt: timestamp.nullable() }).nullable(),
  transferReference: z.string().nullable(),
});

const pageSize = 50;

export async function listStatements(
  services: Services,
  input: z.output<typeof monthInput>,
): Promise<Page<z.input<typeof authorStatement>>> {
  const page = keyset([statements.createdAt, statements.id], { cursor: input.cursor, size: pageSize });
  const found = await services.db
    .select({
      row: statements,
      author: { id: users.id, name: users.displayName },
      sealed: payoutAccounts.sealed,
      waived: isWaived,
      waiver: waivers,
    })
    .from(statements)
    .innerJoin(users, eq(users.id, statements.authorId))
    .leftJoin(waivers, eq(waivers.authorId, statements.authorId))
    .leftJoin(payoutAccounts, eq(payoutAccounts.userId, statements.authorId))
    .where(and(eq(statements.month, input.month), page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  const items = found.map(({ row, author, sealed, waived, waiver }) => {
    const account = unsealAccount(services, author.id, row.state === 'paid' ? row.payee : sealed);
    return { ...row, author, waived, waiver, account: account && maskAccount(account) };
  });
  return page.of(items, (item) => [item.createdAt, item.id]);
}
