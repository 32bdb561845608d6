// Usage: TEST_DATABASE_URL=postgres://… npx tsx bench/catalogue.ts
// Makes a database of its own on that server, and drops it afterwards.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import { characters } from '#db/schema/characters/characters.ts';
import { seededRandom } from '#domain/random.ts';
import { listCharacters, listInput } from '#server/features/characters/catalogue/list.ts';
import { searchTermsOf } from '#server/features/characters/catalogue/search-terms.ts';
import { sampleCharacters } from '#server/operations/seed/samples/index.ts';
import { parseConfig } from '#server/platform/config.ts';
import type { Services, ViewerContext } from '#server/platform/context.ts';
import { startServices } from '#server/services.ts';

const distinct = 2000;
const copies = 50;
const rounds = 60;

type Query = [text: string, parameters: unknown[]];
type Input = Parameters<typeof listCharacters>[1];

/** Nine in ten are public, and a few are very popular. */
async function fill({ db }: Services): Promise<void> {
  const random = seededRandom('catalogue');
  const syllables = [...'서윤민준하은지우도현채원시아태오소율건영나래'];
  for (let made = 0; made < distinct; made += 200) {
    const rows = Array.from({ length: 200 }, () => {
      const { age, gender, sheet } = random.pick(sampleCharacters);
      const name = random.pick([...'김이박최정한']) + random.sample(syllables, 2).join('');
      const createdAt = new Date(0);
      return {
        name,
        age,
        gender,
        sheet,
        locale: 'ko' as const,
        searchTerms: searchTermsOf({ name, sheet }),
        createdAt,
        updatedAt: createdAt,
      };
    });
    await db.insert(characters).values(rows);
  }
  await db.execute(sql`select setseed(0.4)`);
  await db.execute(sql`
    insert into characters (name, age, gender, sheet, locale, search_terms, is_public, popularity, created_at, updated_at)
    select name, age, gender, sheet, locale, search_terms, random() < 0.9, floor(1 / (random() + 0.001)) - 1, now() - random() * interval '365 days', now()
    from characters, generate_series(2, ${copies}::int) where slug is null`);
  await db.execute(sql`vacuum analyze characters`);
}

async function measure(services: Services, url: string): Promise<void> {
  const client = postgres(url, { max: 1 });
  let queries: Query[] = [];
  const db = drizzle(client, {
    casing: 'snake_case',
    logger: { logQuery: (...query) => queries.push(query) },
  });
  const ctx: ViewerContext = { ...services, db, user: null, locale: 'ko' };

  async function page(number: number, sort: Input['sort']): Promise<Input> {
    const input = listInput.parse({ sort });
    for (let turned = 1; turned < number; turned++)
      input.cursor = (await listCharacters(ctx, input)).nextCursor ?? undefined;
    return input;
  }

  const cases: Record<string, Input> = {
    'newest, page 1': await page(1, 'new'),
    'newest, page 1,000': await page(1000, 'new'),
    'popular, page 1': await page(1, 'popular'),
    'popular, page 1,000': await page(1000, 'popular'),
    ...Object.fromEntries(
      ['서윤', '서윤이를', 'ㅅㅇ', '츤데레', '없는이름'].map((query) => [
        `search ${query}`,
        listInput.parse({ query }),
      ]),
    ),
  };
  // In turns, so that a busy moment slows every case alike.
  const times = Object.values(cases).map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, input] of Object.values(cases).entries()) {
      const started = performance.now();
      await listCharacters(ctx, input);
      times[index]?.push(performance.now() - started);
    }
  }
  const medians = times.map((samples) => samples.sort((a, b) => a - b)[rounds / 2] ?? 0);

  const table: Record<string, object> = {};
  for (const [index, [name, input]] of Object.entries(cases).entries()) {
    queries = [];
    await listCharacters(ctx, input);
    const [text, parameters] = queries[0] ?? ['', []];
    const plan = JSON.stringify(await client.unsafe(`explain ${text}`, parameters as string[]));
    const median = medians[index] ?? 0;
    table[name] = {
      ms: median.toFixed(1),
      'to the first': (median / (medians[0] ?? 1)).toFixed(2),
      queries: queries.length,
      reads: /Seq Scan on characters/.test(plan) ? 'the whole table' : /characters_[a-z]+/.exec(plan)?.[0],
    };
  }
  console.log(`${await db.$count(characters)} characters`);
  console.table(table);
  await client.end();
}

const serverUrl = process.env.TEST_DATABASE_URL;
if (!serverUrl)
  throw new Error('Set TEST_DATABASE_URL to a PostgreSQL server where a database may be created.');
const name = `bench_catalogue_${process.pid}`;
const url = new URL(`/${name}`, serverUrl).href;
const folder = mkdtempSync(join(tmpdir(), name));
const server = postgres(serverUrl, { max: 1 });
await server.unsafe(`create database ${name}`);
try {
  const services = await startServices(
    parseConfig({ DATABASE_URL: url, DATA_DIR: folder, SEED_DEMO: 'false', LOG_LEVEL: 'error' }),
  );
  try {
    await fill(services);
    await measure(services, url);
  } finally {
    await services.drain(0);
    await services.close();
  }
} finally {
  await server.unsafe(`drop database ${name} with (force)`);
  await server.end();
  rmSync(folder, { recursive: true });
}
