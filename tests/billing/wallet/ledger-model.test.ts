import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { hour } from '#domain/time.ts';
import { grant } from '#server/features/billing/wallet/grant.ts';
import { settle } from '#server/features/billing/wallet/paid.ts';
import { reserve, type Hold } from '#server/features/billing/wallet/reserve.ts';
import { AppError } from '#server/platform/errors.ts';
import { startSite, type Site } from '#tests/support/site.ts';

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.stop());

interface ModelLot {
  left: number;
  /** In hours from the start of the run. */
  expires: number;
}

/** The ledger's rules with no database: a list of lots, and what each open hold took from them. */
class Model {
  now = 0;
  lots: ModelLot[] = [{ left: 1000, expires: 30 * 24 }];

  live = () => this.lots.filter((lot) => lot.expires > this.now);
  sum = (lots = this.live()) => lots.reduce((total, lot) => total + lot.left, 0);

  take(amount: number) {
    if (this.sum() < amount) return undefined;
    return this.live()
      .sort((a, b) => (a.expires === b.expires ? 0 : a.expires - b.expires))
      .map((lot) => {
        const taken = Math.min(lot.left, amount);
        lot.left -= taken;
        amount -= taken;
        return { lot, taken };
      });
  }
}

const operation = fc.oneof(
  fc.record({ kind: fc.constant('grant'), key: fc.nat(5), hours: fc.constantFrom(null, 5, 100, 900) }),
  {
    weight: 3,
    arbitrary: fc.record({ kind: fc.constant('reserve'), amount: fc.integer({ min: 1, max: 600 }) }),
  },
  { weight: 3, arbitrary: fc.record({ kind: fc.constantFrom('capture', 'release'), which: fc.nat() }) },
  fc.record({ kind: fc.constant('wait'), hours: fc.constantFrom(1, 6, 200, 700), sweep: fc.boolean() }),
);

test('balances follow a simple model through any grants, holds, expiries and repeats', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(operation, { minLength: 15, maxLength: 40 }), async (operations) => {
      const user = await site.signUp();
      const ctx = await user.context();
      const model = new Model();
      const grants = new Map<number, number | null>();
      const holds: { hold: Hold; parts: NonNullable<ReturnType<Model['take']>>; open: boolean }[] = [];
      const giveBack = (held: (typeof holds)[number]) =>
        held.parts.forEach(({ lot, taken }) => (lot.left += taken));

      for (const step of operations) {
        if (step.kind === 'grant') {
          const amount = 150 * (step.key + 1);
          const granting = grant(ctx, {
            userId: user.id,
            key: `g${step.key}`,
            reason: 'test',
            items: [{ asset: 'cash', amount, expiresInHours: step.hours }],
          });
          if (!grants.has(step.key)) {
            await granting;
            grants.set(step.key, step.hours);
            model.lots.push({ left: amount, expires: model.now + (step.hours ?? Infinity) });
          } else if (grants.get(step.key) === step.hours) expect((await granting).repeated).toBe(true);
          else await expect(granting).rejects.toThrow('wallet.requestReused');
        } else if (step.kind === 'reserve') {
          const price = { currency: 'cash' as const, amount: step.amount };
          const reserving = reserve(ctx, {
            entryPoint: 'tarot-reading',
            price,
            quote: `cash:${step.amount}`,
            requestId: randomUUID(),
            request: null,
          });
          const parts = model.take(step.amount);
          if (parts) holds.push({ hold: (await reserving).hold, parts, open: true });
          else await expect(reserving).rejects.toThrow('wallet.insufficient');
        } else if (step.kind === 'wait') {
          site.advance(step.hours * hour);
          model.now += step.hours;
          // The site's own timer may sweep at any moment, so open holds are always swept here.
          if (step.sweep || holds.some(({ open }) => open)) await site.runSchedules();
          for (const held of holds.filter(({ open }) => open)) {
            held.open = false;
            giveBack(held);
          }
        } else if (holds.length > 0) {
          const held = holds[step.which % holds.length]!;
          const produce = async () => {
            if (step.kind === 'release') throw new AppError('server.modelBusy');
          };
          const settled = await settle(ctx, held.hold, {
            produce,
            save: async () => ({ id: '', title: '', url: '/' }),
          }).then(Boolean, () => false);
          expect(settled).toBe(held.open && step.kind === 'capture');
          if (held.open && step.kind === 'release') giveBack(held);
          held.open = false;
        }

        const { cash } = await user.api.wallet.balance();
        expect({ total: cash.total, permanent: cash.permanent }).toEqual({
          total: model.sum(),
          permanent: model.sum(model.lots.filter((lot) => lot.expires === Infinity)),
        });
      }
      expect(await site.audit()).toEqual([]);
    }),
    { seed: 20_261_225, numRuns: 15 },
  );
});
