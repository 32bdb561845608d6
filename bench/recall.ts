// Usage: TEST_DATABASE_URL=postgres://… npx tsx bench/recall.ts
// Makes a database of its own on that server, and drops it afterwards.
import { randomUUID } from 'node:crypto';
import { connect, type Connection } from '#db/connection.ts';
import { applyMigrations } from '#db/migrations.ts';
import { after, day, minute } from '#domain/time.ts';
import { recall } from '#server/features/ai/recall/recall.ts';
import { indexItems } from '#server/features/ai/recall/store.ts';
import type { RecallItem, RecallServices } from '#server/features/ai/recall/types.ts';
import { knownMigrations } from '#server/platform/database.ts';

const sizes = { small: 100, large: 10_000 };
const otherScopes = 200;
const rounds = 100;
const start = new Date('2025-01-01T12:00:00Z');

let state = 1;
function random(): number {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

/** An index whose odds fall as 1/rank, as a word's do in real text. */
function zipf(count: number): number {
  return Math.floor(count ** random()) - 1;
}

const syllable = (): string => String.fromCharCode(0xac00 + ((zipf(1200) * 613) % 11172));
const vocabulary = Array.from(
  { length: 20_000 },
  () => syllable() + syllable() + (random() < 0.5 ? syllable() : ''),
);

function sentence(words: number): string {
  return Array.from({ length: words }, () => vocabulary[zipf(vocabulary.length)]).join(' ');
}

function message(position: number): RecallItem {
  const at = after(start, Math.floor(position / 40) * day + (position % 40) * minute);
  return {
    id: randomUUID(),
    position,
    at,
    speaker: position % 2 ? '서윤' : '민수',
    text: sentence(8 + zipf(60)),
  };
}

async function fill(services: RecallServices, size: number): Promise<string> {
  const scope = randomUUID();
  await indexItems(
    services,
    scope,
    Array.from({ length: size }, (_, position) => message(position)),
  );
  return scope;
}

type Work = (scope: string, position: number) => Promise<unknown>;

/** The two sizes take turns, so that a busy machine slows both alike. */
async function compare(
  work: Work,
  scopes: Record<keyof typeof sizes, string>,
): Promise<Record<string, number>> {
  const times = { small: [] as number[], large: [] as number[] };
  for (let round = 0; round < rounds; round++) {
    for (const size of ['small', 'large'] as const) {
      const began = performance.now();
      await work(scopes[size], sizes[size]);
      times[size].push(performance.now() - began);
    }
  }
  const at = (size: keyof typeof sizes, share: number): number =>
    Number(times[size].sort((a, b) => a - b)[Math.floor(rounds * share)]?.toFixed(1));
  return {
    '100: median ms': at('small', 0.5),
    '10,000: median ms': at('large', 0.5),
    '10,000: p95 ms': at('large', 0.95),
    ratio: Number((at('large', 0.5) / at('small', 0.5)).toFixed(1)),
  };
}

async function measure(connection: Connection): Promise<void> {
  await applyMigrations(connection.db, knownMigrations());
  const services = { db: connection.db, config: { timeZone: 'Asia/Seoul' } };
  for (let index = 0; index < otherScopes; index++) await fill(services, sizes.small);
  const scopes = { small: await fill(services, sizes.small), large: await fill(services, sizes.large) };
  const ask =
    (words: number): Work =>
    (scope) =>
      recall(services, { scopes: [scope], query: sentence(words), limit: 10, now: start });

  for (const stage of ['Just written', 'After VACUUM ANALYZE']) {
    if (stage !== 'Just written') await connection.script('vacuum analyze');
    console.log(stage);
    console.table({
      'recall, 10 words': await compare(ask(10), scopes),
      'recall, 4,000 characters': await compare(ask(1140), scopes),
      'index one message': await compare(
        (scope, position) => indexItems(services, scope, [message(position)]),
        scopes,
      ),
    });
  }
}

const serverUrl = process.env.TEST_DATABASE_URL;
if (!serverUrl)
  throw new Error('Set TEST_DATABASE_URL to a PostgreSQL server where a database may be created.');
const name = `bench_recall_${process.pid}`;
const server = await connect({ url: serverUrl, poolSize: 2 }, name);
await server.script(`create database ${name}`);
const url = new URL(serverUrl);
url.pathname = name;
const scratch = await connect({ url: url.href, poolSize: 10 }, name);
try {
  await measure(scratch);
} finally {
  await scratch.close();
  await server.script(`drop database ${name}`);
  await server.close();
}
