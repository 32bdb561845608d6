import { eq } from 'drizzle-orm';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { siteSettings } from '#db/schema/platform.ts';
import { isListed } from '#server/features/novels/policy.ts';
import { seedNewSamples, seedSamples } from '#server/operations/seed/samples/index.ts';
import { startSite } from '#tests/support/site.ts';

const site = await startSite();
afterAll(() => site.stop());

test('demo mode alone seeds the serials, once, with free and paid episodes and no invented counts', async () => {
  expect(await site.db.$count(novels)).toBe(0);
  await Promise.all([seedSamples(site.services), seedSamples(site.services)]);

  const serials = await site.db.select().from(novels).where(isListed);
  expect(serials).toMatchObject(
    Array(4).fill({ episodeCount: 3, viewCount: 0, ratingCount: 0, isAiAssisted: true }),
  );
  const all = await site.db.select().from(episodes);
  expect(all.filter(({ price }) => price > 0).map(({ number }) => number)).toEqual([3, 3, 3, 3]);
  expect(Math.min(...all.map((episode) => episode.charactersWithSpaces))).toBeGreaterThanOrEqual(1200);
  expect(await site.audit()).toEqual([]);
});

test('a start looks for the samples again only when the list of them has changed', async () => {
  const looked = vi.spyOn(site.db, 'insert');
  onTestFinished(() => looked.mockRestore());
  async function startLooks() {
    looked.mockClear();
    await seedNewSamples(site.services);
    return looked.mock.calls.some(([table]) => table === novels);
  }
  expect([await startLooks(), await startLooks()]).toEqual([true, false]);
  await site.db
    .update(siteSettings)
    .set({ value: { value: '[]' } })
    .where(eq(siteSettings.key, 'samples'));
  expect(await startLooks()).toBe(true);
});
