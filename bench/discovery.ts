// Usage: npx tsx bench/discovery.ts [fewer characters] [more characters]
// Compares two sites of its own. TEST_DATABASE_URL puts them on a Postgres server.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { sql, type SQL } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { columnsWith } from '#db/sql.ts';
import { genreTags, situationTags } from '#domain/characters/tags.ts';
import { tasteGenres } from '#domain/community/discovery.ts';
import { rankWorks } from '#server/features/community/index.ts';
import { idOf, pick, skewed } from '#server/operations/seed/sowing.ts';
import { addCharacters } from '#tests/support/characters.ts';
import { createSerial } from '#tests/support/novels.ts';
import { startSite, type Site } from '#tests/support/site.ts';

const sizes = [Number(process.argv[2] ?? 10_000), Number(process.argv[3] ?? 100_000)];
const warmUps = 5;
const rounds = 40;

/** A tenth as many members and novels as characters. Each member came to ten characters and three novels this week. */
async function fill(site: Site, size: number): Promise<void> {
  const { db } = site;
  const { author, episodeIds } = await createSerial(site, [{}]);
  await addCharacters(site, author, [{ isPublic: true }]);
  const tenth = Math.ceil(size / 10);
  const upTo = (last: number): SQL => sql`generate_series(1, ${last}::int) as n`;
  const within = (days: number): SQL => sql`now() - random() * ${days}::int * interval '1 day'`;
  const [n, name] = [sql`n`, sql`'member' || n`];
  await db.execute(sql`select setseed(0.4)`);
  await db.insert(users).select(
    sql`select ${columnsWith(users, {
      id: idOf('user', n),
      email: sql`${name} || '@example.com'`,
      username: name,
      displayName: name,
      displayNameKey: name,
    })} from users, ${upTo(tenth)}`,
  );
  await db.insert(characters).select(
    sql`select ${columnsWith(characters, {
      id: idOf('character', n),
      tags: sql`array[${pick(genreTags)}, ${pick(situationTags)}]`,
      createdAt: within(365),
    })} from characters, ${upTo(size)} where slug is null`,
  );
  await db.insert(novels).select(
    sql`select ${columnsWith(novels, {
      id: idOf('novel', n),
      genres: sql`array[${pick(tasteGenres)}]`,
      firstPublishedAt: within(365),
    })} from novels, ${upTo(tenth)}`,
  );
  await db.execute(sql`insert into character_visitors (character_id, user_id, last_at)
    select ${idOf('character', skewed(size))}, ${idOf('user', n)}, ${within(7)}
    from ${upTo(tenth)}, generate_series(1, 10) on conflict do nothing`);
  await db.execute(sql`update characters set popularity = members
    from (select character_id, count(*) as members from character_visitors group by 1) counted where id = character_id`);
  await db.execute(sql`insert into recent_reads (novel_id, user_id, episode_id, read_at)
    select ${idOf('novel', skewed(tenth))}, ${idOf('user', n)}, ${episodeIds[0]}, ${within(7)}
    from ${upTo(tenth)}, generate_series(1, 3) on conflict do nothing`);
  await db.execute(sql`vacuum analyze`);
}

async function casesOf(site: Site): Promise<Record<string, () => Promise<unknown>>> {
  const { discovery, characters: catalogue, reading } = (await site.signUp()).api;
  await discovery.setTastes({
    tags: ['fantasy', 'school', 'healing'],
    genres: ['romance-fantasy', 'sports'],
  });
  const characterId = (await discovery.characterRanking()).items[0]?.id ?? '';
  const novelId = (await discovery.novelRanking()).items[0]?.id ?? '';
  return {
    'character ranking': () => discovery.characterRanking({ list: 'week' }),
    'character ranking, one tag': () => discovery.characterRanking({ tag: 'fantasy' }),
    'characters with one tag': () => catalogue.list({ tag: 'fantasy' }),
    'similar characters': () => discovery.similarCharacters({ characterId }),
    'novel ranking': () => discovery.novelRanking({ list: 'week' }),
    'popular novels': () => reading.novels({ sort: 'popular' }),
    'similar novels': () => discovery.similarNovels({ novelId }),
    'home, by tastes': () => discovery.home(),
  };
}

const sites: Site[] = [];
try {
  const cases = [];
  for (const size of sizes) {
    const site = await startSite();
    sites.push(site);
    await fill(site, size);
    const stalls = monitorEventLoopDelay();
    stalls.enable();
    const started = performance.now();
    await rankWorks.run(site.services);
    stalls.disable();
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    console.log(
      `${size} characters: counted in ${seconds} s, longest stall ${Math.round(stalls.max / 1e6)} ms`,
    );
    cases.push(await casesOf(site));
  }

  const table: Record<string, object> = {};
  for (const name of Object.keys(cases[0] ?? {})) {
    const times = sizes.map((): number[] => []);
    // The sizes take turns, so that other load on the machine falls on both alike.
    for (let round = 0; round < warmUps + rounds; round++)
      for (const [index, calls] of cases.entries()) {
        const started = performance.now();
        await calls[name]?.();
        if (round >= warmUps) times[index]?.push(performance.now() - started);
      }
    const [small = 0, large = 0] = times.map((samples) => samples.sort((a, b) => a - b)[rounds / 2]);
    table[name] = {
      'small, ms': small.toFixed(1),
      'large, ms': large.toFixed(1),
      ratio: (large / small).toFixed(2),
    };
  }
  console.table(table);
} finally {
  for (const site of sites) await site.stop();
}
