import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { waivers } from '#db/schema/earnings/settlements.ts';
import { packagePath } from '#server/platform/paths.ts';
import { say } from '#tests/support/chat.ts';
import { createSerial } from '#tests/support/novels.ts';
import { leave } from '#tests/support/privacy.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { addPayoutAccount, refundEpisode, travelTo } from '#tests/support/settlements.ts';
import { buy, packageId, spend } from '#tests/support/shop.ts';
import { startSite, type Site } from '#tests/support/site.ts';

let site: Site;
beforeAll(async () => void (site = await startSite({ startAt: '2031-01-10T03:00:00Z' })));
afterAll(() => site.stop());

/** Runs the part of the migration that rewrites rows. */
async function migrateRows() {
  const file = readFileSync(packagePath('drizzle/0007_fair_money.sql'), 'utf8');
  for (const statement of file.slice(file.indexOf('-- Mock purchases')).split('--> statement-breakpoint'))
    await site.db.execute(sql.raw(statement));
}

/** A member with only bought cash, 4,900 from each package. */
async function withCash(packages: number) {
  const member = await site.signUp();
  await spend(member, 1000);
  for (let bought = 0; bought < packages; bought++)
    await buy(member, { packageId: await packageId(member, 4900) });
  return member;
}

test('what 0.1.0 stored is put right, and transfers that were made stay as they were', async () => {
  // As in 0.1.0, mock money counts as paid.
  site.services.payments[0]!.isTest = false;
  const admin = await site.signUp({ staffRole: 'admin' });
  const { close, statements, recordTransfer } = admin.api.settlements.admin;
  const priced = Array(4).fill({ price: 2000 });
  const [mixed, mockOnly, leaver] = [
    await createSerial(site, priced),
    await createSerial(site, priced),
    await createSerial(site, priced),
  ];
  const mock = await withCash(3);
  const sell = (buyer: typeof mock, { novelId, episodeIds }: typeof mixed, ...places: number[]) =>
    buyEpisodes(
      buyer,
      novelId,
      places.map((place) => episodeIds[place]!),
    );

  await sell(mock, mixed, 0);
  await travelTo(site, '2031-02-10T03:00:00Z');
  await close({ month: '2031-01' });
  await addPayoutAccount(mixed.author);
  await recordTransfer({
    statementId: (await statements({ month: '2031-01' })).items[0]!.id,
    reference: '1',
  });
  await refundEpisode(site, admin, mixed.episodeIds[0]!);
  await sell(mock, mixed, 1, 2);
  await sell(mock, mockOnly, 0);
  await travelTo(site, '2031-03-10T03:00:00Z');
  await close({ month: '2031-02' });
  const real = await withCash(2);
  await site.db.execute(sql`update orders set provider = 'stripe' where user_id = ${real.id}`);
  await sell(real, mixed, 1, 2, 3);
  await sell(real, leaver, 0);
  await sell(mock, leaver, 0);
  await travelTo(site, '2031-04-10T03:00:00Z');
  await close({ month: '2031-03' });
  await sell(mock, mockOnly, 1);
  await leave(leaver.author, 2000);
  await site.db.delete(waivers);

  const episodeId = mixed.episodeIds[3]!;
  await real.api.reading.rate({ episodeId, rating: 1 });
  await real.api.comments.post({ novelId: mixed.novelId, episodeId, content: '회차에' });
  await mixed.author.api.studio.episodes.delete({ id: episodeId });
  await site.db.execute(
    sql`update novels set rating_count = 1, rating_sum = 1, comment_count = 1 where id = ${mixed.novelId}`,
  );

  const guide = { characterId: 'test' };
  const good = await say(real, 'test', '안녕');
  const failed = await real.api.chat.regenerate({ ...guide, requestId: randomUUID() });
  await site.idle();
  await expect(spend(real, 1, () => Promise.reject(new Error('down')))).rejects.toThrow('down');
  await site.db.execute(sql`update messages set status = 'failed', text = '', replaces_variant = null,
    hold_id = (select id from holds where state = 'released') where id = ${failed.id}`);
  await admin.api.statistics.overview({ days: 90 });

  await migrateRows();
  await site.runSchedules();

  expect(await site.audit()).toEqual([]);
  expect(await mixed.author.api.settlements.statements()).toMatchObject([
    { state: 'due', authorRevenue: 3000, carriedIn: -1000, netAmount: 1940 },
    { state: 'carried', authorRevenue: -1000, netAmount: 0 },
    { state: 'paid', authorRevenue: 1000, netAmount: 970 },
  ]);
  expect(await mockOnly.author.api.settlements.statements()).toMatchObject([
    { state: 'carried', netAmount: 0 },
  ]);
  expect((await mockOnly.author.api.privacy.stakes()).unpaidWon).toBe(0);
  expect(await site.db.select().from(waivers)).toEqual([
    { authorId: leaver.author.id, won: 1000, waivedAt: null },
  ]);
  const { features } = await admin.api.statistics.overview({ days: 90 });
  expect(features.find(({ feature }) => feature === 'episodeSales')?.revenue).toBe(8000);
  expect(await real.api.reading.novel({ novelId: mixed.novelId })).toMatchObject({
    ratingCount: 0,
    commentCount: 0,
  });
  expect((await real.api.chat.open(guide)).messages.at(-1)?.id).toBe(good.id);
});
