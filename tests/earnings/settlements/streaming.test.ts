import { setTimeout } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { queryRows } from '#db/sql.ts';
import { createSerial } from '#tests/support/novels.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { multiplySale, readWorkbook, signUpBuyer } from '#tests/support/settlements.ts';
import { startSite, type Member, type Site } from '#tests/support/site.ts';

const rowCount = 1600;
let site: Site;
let author: Member;
beforeAll(async () => {
  site = await startSite();
  const serial = await createSerial(site, [{ price: 100 }]);
  author = serial.author;
  await buyEpisodes(await signUpBuyer(site), serial.novelId, serial.episodeIds);
  await multiplySale(site, rowCount - 1);
});
afterAll(() => site.stop());

test('a download that has begun holds no transaction, and shows nothing that changes after', async () => {
  const reader = (await author.api.settlements.workbook()).body.getReader();
  const chunks = [(await reader.read()).value!];
  await site.db.execute(sql`update settlements set status = 'cancelled'`);
  for (let next = await reader.read(); !next.done; next = await reader.read()) chunks.push(next.value);

  const { sheets } = await readWorkbook(new Uint8Array(Buffer.concat(chunks)).buffer);
  const pending = sheets['상세 내역']!.filter((row) => row['상태'] === '대기');
  expect(new Set(pending.map((row) => row['정산 ID'])).size).toBe(rowCount);
  expect(sheets['요약']!.at(-1)).toMatchObject({ 건수: rowCount, '작가 수익': rowCount * 50 });
});

test('cancelling ends the work, whether or not anything was sent', async () => {
  for (const waits of [false, true]) {
    const reader = (await author.api.settlements.workbook()).body.getReader();
    const first = reader.read();
    await (waits ? first : setTimeout(1));
    // It resolves only when the writer has ended.
    await reader.cancel();
    expect((await reader.read()).done).toBe(true);
  }
});

test('a search gives the pages that the whole list does, however far back its sales lie', async () => {
  const admin = await site.signUp({ staffRole: 'admin' });
  async function idsFound(query?: string, pages = 3) {
    const ids: string[] = [];
    let cursor: string | undefined;
    do {
      const page = await admin.api.sales.list({ query, cursor });
      ids.push(...page.items.map(({ id }) => id));
      cursor = page.nextCursor ?? undefined;
    } while (cursor && --pages > 0);
    return ids;
  }
  const newest = await idsFound();
  expect(newest).toHaveLength(90);
  expect(await idsFound('달빛')).toEqual(newest);
  expect(await idsFound((await admin.api.sales.list()).items[0]!.buyer.username)).toEqual(newest);
  expect(await idsFound('없는 제목')).toEqual([]);

  const { episodeIds } = await createSerial(site, [{ price: 100 }, { price: 100 }], { title: '끝난 이야기' });
  const oldest = await queryRows<{ id: string }>(
    site.db,
    sql`with moved as (
      update purchases set episode_id = case when id::text < '8' then ${episodeIds[0]} else ${episodeIds[1]} end::uuid
      where id in (select id from purchases order by created_at limit 70) returning id, created_at
    ) select id from moved order by created_at desc`,
  );
  expect(await idsFound('끝난')).toEqual(oldest.map(({ id }) => id));
});
