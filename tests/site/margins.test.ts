import { expect, test } from 'vitest';
import { entryPoints } from '#domain/money.ts';
import { savedMeasurements, type Measured, type Tally } from '#server/features/site/margins/measured.ts';
import { marginsOf, readBooks, type Books } from '#server/features/site/margins/table.ts';
import { measureActions } from '#server/operations/margins/actions.ts';
import { withScratchSite } from '#server/operations/margins/stage.ts';
import { parseConfig } from '#server/platform/config.ts';

const config = parseConfig({});
const stale =
  'Run: node --import tsx server/cli/main.ts eval margins --defaults --save server/features/site/margins/measured.json';

test(
  'no default price or plan is below its cost, and the console has the same figures',
  { timeout: 600_000 },
  async () => {
    const [books, measured] = await withScratchSite(
      async (site) => [await readBooks(site), await measureActions(site)] as const,
    );
    const rowsOf = (changes: Partial<Books> = {}, from: Measured = measured, settings = config) => {
      const { actions, plans } = marginsOf(settings, { ...books, ...changes }, from, 'en');
      return [...actions, ...plans];
    };
    const losing = (...args: Parameters<typeof rowsOf>) => rowsOf(...args).filter(({ loses }) => loses);

    expect(new Set(measured.rows.map(({ entryPoint }) => entryPoint))).toEqual(new Set(entryPoints));
    for (const { entryPoint, typical, largest } of measured.rows)
      expect(Math.min(typical.units, largest.units), entryPoint).toBeGreaterThan(0);
    expect(losing()).toEqual([]);
    expect(books.royalties).toMatchObject({ creator: 5, author: 15 });

    const saved = rowsOf({}, savedMeasurements());
    expect(saved, stale).toHaveLength(rowsOf().length);
    for (const [index, row] of rowsOf().entries())
      for (const size of ['typical', 'largest'] as const)
        expect(Math.abs(saved[index]![size].cost - row[size].cost), stale).toBeLessThanOrEqual(
          0.05 * row[size].cost,
        );

    const prices = books.prices.map((row) =>
      row.entryPoint === 'continuity-check' ? { ...row, amount: 50 } : row,
    );
    expect(losing({ prices })).toMatchObject([
      { entryPoint: 'continuity-check' },
      { entryPoint: 'continuity-check' },
    ]);
    const plans = books.plans.map((plan) => (plan.tier === 'lite' ? { ...plan, freeTurns: 200 } : plan));
    expect(losing({ plans })).toMatchObject([{ plan: 'lite' }]);
    expect(losing({}, measured, parseConfig({ ANTHROPIC_MODEL: 'unlisted' })).length).toBeGreaterThan(0);

    // By hand: 10,000 tokens in and 1,000 out are 3 cents, or 42 won, and 100 won less VAT and the fee are 86.9.
    const main = { inputTokens: 10_000, outputTokens: 1000, cacheReadTokens: 0, cacheWriteTokens: 0 };
    const tally: Tally = { units: 1, main };
    const [tarot] = rowsOf(
      {},
      { ...measured, rows: [{ entryPoint: 'tarot-reading', typical: tally, largest: tally }] },
    );
    expect(tarot!.typical).toEqual({ price: 100, cost: expect.closeTo(42), left: expect.closeTo(44.91) });

    // A sitting reads from the cache after its first turn, and pays for the work that follows each reply.
    const { reply, fast } = measured.rows.find(({ chat }) => chat === 'character')!.typical;
    expect(reply!.cacheReadTokens).toBeGreaterThan(reply!.cacheWriteTokens);
    expect(Math.min(reply!.cacheWriteTokens, fast!.outputTokens)).toBeGreaterThan(0);
  },
);
