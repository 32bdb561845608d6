import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { day, hour } from '#domain/time.ts';
import { grant } from '#server/features/billing/wallet/grant.ts';
import { paid, settle } from '#server/features/billing/wallet/paid.ts';
import { reserve } from '#server/features/billing/wallet/reserve.ts';
import { refundSpend, wonPaidFor } from '#server/features/billing/wallet/spends.ts';
import { AppError } from '#server/platform/errors.ts';
import { startSite, type Site } from '#tests/support/site.ts';

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.stop());

const receipt = { id: 'made', title: 'A reading', url: '/' };
const succeed = { produce: async () => undefined, save: async () => receipt };
const reading = (extra = {}) => ({
  entryPoint: 'tarot-reading' as const,
  requestId: randomUUID(),
  quote: 'cash:100',
  request: 'a question',
  ...extra,
});
const codeOf = (call: Promise<unknown>) =>
  call.then(
    () => 'ok',
    (error) => (error instanceof AppError ? error.code : Promise.reject(error)),
  );

describe('spending', () => {
  test('50 parallel spends on a balance that covers 10 let exactly 10 through', async () => {
    const user = await site.signUp();
    const ctx = await user.context();
    const outcomes = await Promise.all(
      Array.from({ length: 50 }, () => codeOf(paid(ctx, reading(), succeed))),
    );
    expect(outcomes.filter((code) => code === 'ok')).toHaveLength(10);
    expect(outcomes.filter((code) => code === 'wallet.insufficient')).toHaveLength(40);
    expect(await user.cash()).toBe(0);
    expect(await site.audit()).toEqual([]);
  });

  test('a free use comes first, then a ticket, then cash, and a failed free use is given back', async () => {
    const user = await site.signUp();
    const ctx = await user.context();
    const charge = (quote?: string) =>
      reading({ entryPoint: 'world-enhance', free: { key: `world:${user.id}`, limit: 1 }, quote });
    const fail = { ...succeed, produce: () => Promise.reject(new AppError('server.modelBusy')) };
    expect(await codeOf(paid(ctx, charge(), fail))).toBe('server.modelBusy');
    expect((await Promise.all([1, 2].map(() => codeOf(paid(ctx, charge(), succeed))))).sort()).toEqual([
      'ok',
      'wallet.confirmPrice',
    ]);
    expect(await codeOf(paid(ctx, charge('cash:500'), succeed))).toBe('wallet.priceChanged');
    await paid(ctx, charge('worldCreate:1'), succeed);
    await paid(ctx, charge('cash:500'), succeed);
    expect(await user.api.wallet.balance()).toMatchObject({
      cash: { total: 500 },
      tickets: { worldCreate: 0 },
    });
  });

  test('a repeated request returns the first outcome, and another request cannot take its id', async () => {
    const user = await site.signUp();
    const ctx = await user.context();
    const charge = reading();
    let runs = 0;
    const work = { ...succeed, produce: async () => void runs++ };
    expect([await paid(ctx, charge, work), await paid(ctx, charge, work)]).toEqual([receipt, receipt]);
    expect(await codeOf(paid(ctx, { ...charge, request: 'another question' }, work))).toBe(
      'wallet.requestReused',
    );
    expect([runs, await user.cash()]).toEqual([1, 900]);
  });

  test('an overdue hold is released, and its late result is neither saved nor charged', async () => {
    const user = await site.signUp();
    const ctx = await user.context();
    const { hold } = await reserve(ctx, reading());
    expect(await user.cash()).toBe(900);
    site.advance(hour);
    await site.runSchedules();
    const save = async () => (await user.give('paint', 7), receipt);
    expect(await codeOf(settle(ctx, hold, { ...succeed, save }))).toBe('wallet.interrupted');
    expect(await user.api.wallet.balance()).toMatchObject({ cash: { total: 1000 }, paint: { total: 30 } });
  });

  test('revenue counts only the won that were paid, and a refund returns to the same lots once', async () => {
    const user = await site.signUp();
    const ctx = await user.context();
    await grant(ctx, {
      userId: user.id,
      key: 'order',
      reason: 'test',
      items: [{ asset: 'cash', amount: 1000, paidWon: 900, expiresInHours: null }],
    });
    let holdId = '';
    const price = { currency: 'cash', amount: 1500 };
    await paid(ctx, reading({ price, quote: 'cash:1500' }), {
      ...succeed,
      save: async (_, hold) => ((holdId = hold.id), receipt),
    });
    expect(await wonPaidFor(ctx, holdId)).toBe(450);
    await Promise.all([refundSpend(ctx, holdId), refundSpend(ctx, holdId)]);
    expect((await user.api.wallet.balance()).cash).toMatchObject({ permanent: 1000, bonus: 1000 });
    site.advance(30 * day);
    expect((await user.api.wallet.balance()).cash).toMatchObject({
      permanent: 1000,
      bonus: 0,
      nextExpiry: null,
    });
  });
});

describe('the database itself', () => {
  const refusal = (run: Promise<unknown>) =>
    run.then(
      () => 'accepted',
      (error) => (error.cause ?? error).message,
    );
  const entry = (account: string, amount: number) =>
    sql`insert into entries (journal_id, lot_id, account, asset, amount)
      select (select max(id) from journal), min(id), ${account}, 'cash', ${amount} from lots where asset = 'cash'`;

  beforeAll(async () => {
    await site.signUp();
    await site.signUp();
  });

  test.each([
    'update entries set amount = amount + 1',
    'delete from entries',
    'truncate entries',
    "update journal set reason = 'edited'",
    'delete from journal',
    'update lots set remaining = amount',
    "update holds set state = 'held'",
  ])('refuses: %s', async (statement) => {
    await paid(await (await site.signUp()).context(), reading(), succeed);
    expect(await refusal(site.db.execute(sql.raw(statement)))).toContain('append-only');
  });

  test('refuses entries that do not sum to zero, and a lot below zero', async () => {
    expect(await refusal(site.db.transaction(() => site.db.execute(entry('spent', 5))))).toContain(
      'does not sum to zero',
    );
    expect(await refusal(site.db.execute(entry('available', -1001)))).toContain('lots_remaining');
    expect(await site.audit()).toEqual([]);
  });
});
