import { and, eq, inArray, isNotNull, lt, not, or, sql, type Column, type SQL } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { users } from '#db/schema/accounts/accounts.ts';
import { usedPasses } from '#db/schema/earnings/passes.ts';
import { purchases, settlements } from '#db/schema/earnings/sales.ts';
import { payoutAccounts, statements } from '#db/schema/earnings/settlements.ts';
import { tips } from '#db/schema/earnings/tips.ts';
import { settlementLimits } from '#domain/earnings/limits.ts';
import { hour } from '#domain/time.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { PersonalData } from '#server/platform/feature.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { sumRoyalties } from './royalties/turns.ts';
import { findAccount, hasPayoutAccount, unsealAccount } from './settlements/payout-account.ts';
import { batchesOf, isOpen, select } from './settlements/rows.ts';
import { ownStatements } from './settlements/statements.ts';
import { recordWaiver } from './settlements/waivers.ts';
import { listReceived, tipOutput } from './tips/list.ts';

/** Purchases and passes are on the ledger, and are never erased. */
const salesData: PersonalData = {
  async *export({ db, user }) {
    yield { path: 'payments/episodes.json', rows: eachRow(db, purchases, eq(purchases.userId, user.id)) };
    yield { path: 'payments/passes.json', rows: eachRow(db, usedPasses, eq(usedPasses.userId, user.id)) };
  },

  /** The reason for a refund is an admin's free text, which may name the buyer. */
  async erase({ db, user }) {
    const refunded = db
      .select({ id: purchases.id })
      .from(purchases)
      .where(and(eq(purchases.userId, user.id), isNotNull(purchases.refundedAt)));
    await db.update(settlements).set({ cancelReason: null }).where(inArray(settlements.purchaseId, refunded));
  },
};

/** As the author sees them, and so without a message that is hidden or muted. */
async function* receivedTips(ctx: UserContext): AsyncIterable<object> {
  let cursor: string | undefined;
  do {
    const { items, nextCursor } = await listReceived(ctx, cursor);
    yield* items.map((tip) => tipOutput.parse(tip));
    cursor = nextCursor ?? undefined;
  } while (cursor);
}

const tipsData: PersonalData = {
  async *export(ctx) {
    const { db, user } = ctx;
    // The author's id would tell who is behind a pen name.
    yield {
      path: 'payments/tips.json',
      rows: eachRow(db, tips, eq(tips.userId, user.id), { omit: ['authorId'] }),
    };
    yield { path: 'settlements/tips.json', rows: receivedTips(ctx) };
  },

  /** The amounts are payment records. The words go when either side leaves. */
  async erase({ db, user }) {
    await db
      .update(tips)
      .set({ message: '', hiddenReason: null })
      .where(or(eq(tips.userId, user.id), eq(tips.authorId, user.id)));
    const sent = db.select({ id: tips.id }).from(tips).where(eq(tips.userId, user.id));
    await db.update(settlements).set({ cancelReason: null }).where(inArray(settlements.tipId, sent));
  },
};

/** Money may still have to be sent to this author. */
const isOwed = (authorId: Column): SQL => sql`(
  exists (select from ${statements} where ${statements.authorId} = ${authorId} and ${statements.state} = 'due')
  or exists (select from ${settlements} where ${settlements.authorId} = ${authorId} and ${isOpen} and ${settlements.authorRevenue} > 0))`;
const isAwaited = isOwed(payoutAccounts.userId);

async function* ownRows(ctx: UserContext): AsyncIterable<object> {
  for await (const batch of batchesOf(ctx, select(ctx, {}, ctx.user.id))) yield* batch;
}

const settlementsData: PersonalData = {
  async *export(ctx) {
    const { id } = ctx.user;
    const found = await findAccount(ctx, id);
    yield { path: 'settlements/payout-account.json', rows: found ? [found.account] : [] };
    yield {
      path: 'settlements/statements.json',
      rows: (await ownStatements(ctx)).map((row) => ({ ...row, payee: unsealAccount(ctx, id, row.payee) })),
    };
    yield { path: 'settlements/rows.json', rows: ownRows(ctx) };
  },
  async erase(ctx) {
    const { db, user } = ctx;
    await sumRoyalties(ctx, user.id);
    const isPayable = await hasPayoutAccount(ctx);
    if (!isPayable && (await db.$count(users, and(eq(users.id, user.id), isOwed(users.id)))) > 0)
      await recordWaiver(ctx);
    const isUseless = isPayable ? not(isAwaited) : undefined;
    await db.delete(payoutAccounts).where(and(eq(payoutAccounts.userId, user.id), isUseless));
  },
};

/** Erases what was kept for a deleted author's last transfer, and for the tax records. */
export const forgetPayees: Schedule = {
  name: 'forget-payees',
  everyMs: hour,
  async run({ db, clock }) {
    const isDeleted = sql`exists (select from ${users} where ${users.id} = ${payoutAccounts.userId} and ${users.status} = 'deleted')`;
    await db.delete(payoutAccounts).where(and(isDeleted, not(isAwaited)));
    const keptSince = sql`${clock.now().toISOString()}::timestamptz - make_interval(years => ${settlementLimits.yearsPayeeIsKept})`;
    await db
      .update(statements)
      .set({ payee: null })
      .where(and(isNotNull(statements.payee), lt(statements.paidAt, keptSince)));
  },
};

export const personalData: PersonalData[] = [salesData, tipsData, settlementsData];
