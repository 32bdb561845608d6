import { and, eq, gt, lt, lte, max, ne } from 'drizzle-orm';
import { z } from 'zod';
import { settlements } from '#db/schema/earnings/sales.ts';
import { statements } from '#db/schema/earnings/settlements.ts';
import { only } from '#db/sql.ts';
import { settlementLimits } from '#domain/earnings/limits.ts';
import { id, line } from '#domain/schemas.ts';
import { notify, recordAdminAction } from '#server/features/base/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { findAccount, unsealAccount, type BankAccount } from './payout-account.ts';

type Statement = typeof statements.$inferSelect;

async function lockStatement({ db }: Services, statementId: string): Promise<Statement> {
  const [statement] = await db.select().from(statements).where(eq(statements.id, statementId)).for('update');
  if (!statement) throw new AppError('settlements.notFound', { status: 404 });
  return statement;
}

function assertDue({ state }: Statement): void {
  if (state === 'paid') throw new AppError('settlements.alreadyPaid', { status: 409 });
  if (state === 'carried') throw new AppError('settlements.nothingToPay', { status: 409 });
}

/** Copies the author's account to the statement. */
async function pinPayee(services: Services, statement: Statement): Promise<BankAccount> {
  const found = await findAccount(services, statement.authorId);
  if (!found) throw new AppError('settlements.noAccount', { status: 409 });
  await services.db.update(statements).set({ payee: found.sealed }).where(eq(statements.id, statement.id));
  return found.account;
}

/** The whole account, for the transfer. The statement keeps it, even if the author changes theirs before it is recorded. */
export function revealPayee(ctx: UserContext, statementId: string): Promise<BankAccount> {
  return ctx.db.transaction(async () => {
    const statement = await lockStatement(ctx, statementId);
    assertDue(statement);
    const account = await pinPayee(ctx, statement);
    await recordAdminAction(ctx, 'settlements.revealPayee', statement.id, { authorId: statement.authorId });
    return account;
  });
}

/** The statement's own rows, and those of the statements that were carried into it. */
async function markRowsPaid({ db }: Services, { authorId, month }: Statement, now: Date): Promise<void> {
  const { lastPayable } = only(
    await db
      .select({ lastPayable: max(statements.month) })
      .from(statements)
      .where(
        and(eq(statements.authorId, authorId), lt(statements.month, month), ne(statements.state, 'carried')),
      ),
  );
  await db
    .update(settlements)
    .set({ status: 'paid', paidAt: now, updatedAt: now })
    .where(
      and(
        eq(settlements.authorId, authorId),
        gt(settlements.month, lastPayable ?? ''),
        lte(settlements.month, month),
      ),
    );
}

export const transferInput = z.object({
  statementId: id,
  /** The bank's number for the transfer. */
  reference: line({ min: 1, max: settlementLimits.transferReference }),
});

/** The same reference again changes nothing. Another one is refused, since it means that money was sent twice. */
export function recordTransfer(
  ctx: UserContext,
  { statementId, reference }: z.output<typeof transferInput>,
): Promise<void> {
  const { db, clock } = ctx;
  return db.transaction(async () => {
    const statement = await lockStatement(ctx, statementId);
    if (statement.transferReference === reference) return;
    assertDue(statement);
    const { id: subject, authorId, month, netAmount: amount } = statement;
    if (!unsealAccount(ctx, authorId, statement.payee)) await pinPayee(ctx, statement);

    const now = clock.now();
    await db
      .update(statements)
      .set({ state: 'paid', paidAt: now, transferReference: reference })
      .where(eq(statements.id, subject));
    await markRowsPaid(ctx, statement, now);
    await recordAdminAction(ctx, 'settlements.pay', subject, { authorId, month, amount });
    await notify(ctx, [authorId], {
      kind: 'settlementPaid',
      subject,
      params: { month, amount },
      url: '/author/settlements',
    });
  });
}
