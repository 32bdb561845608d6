import { afterAll, expect, test } from 'vitest';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { isListed } from '#server/features/novels/policy.ts';
import { seedSamples } from '#server/operations/seed/samples/index.ts';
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
