import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addCharacters } from '#tests/support/characters.ts';
import { startSite, type Site } from '#tests/support/site.ts';

let site: Site;

/** 1,200 public characters, a second apart. The newest 1,170 are named 서윤, and the oldest 30 도현. */
beforeAll(async () => {
  site = await startSite({ http: true });
  const [common, rare] = await addCharacters(site, await site.signUp(), [{ name: '서윤' }, { name: '도현' }]);
  await site.db.execute(sql`
    insert into characters (name, age, gender, sheet, locale, search_terms, is_public, created_at, updated_at)
    select name, age, gender, sheet, locale, search_terms, true, date_trunc('second', now()) - n * interval '1 second', now()
    from generate_series(1, 1200) n join characters on id = case when n <= 1170 then ${common}::uuid else ${rare}::uuid end`);
});
afterAll(() => site.stop());

test.each([
  ['서윤', 1170],
  ['도현', 30],
  ['없는이름', 0],
])(
  'a search for %s gives its %i matches once each and in order, however far down they lie',
  async (query, count) => {
    const { api } = site.visitor();
    const times: string[] = [];
    let cursor: string | undefined;
    do {
      const page = await api.characters.list({ query, cursor });
      times.push(...page.items.map(({ createdAt }) => createdAt));
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
    expect(times).toHaveLength(count);
    expect(times).toEqual([...new Set(times)].sort().reverse());
  },
);

test('a page is compressed as a whole', async () => {
  const headers = { 'accept-encoding': 'gzip' };
  const sent = await buffer(
    await new Promise((resolve) => get(`${site.url}/characters`, { headers }, resolve)),
  );
  expect(sent.length).toBeLessThan(1.05 * gzipSync(gunzipSync(sent)).length);
});
