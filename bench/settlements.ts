// Usage: npm run build && TEST_DATABASE_URL=postgres://… npx tsx bench/settlements.ts
// Downloads a large workbook from a server process of its own, and times the admin overview on a large site.
// It reads the peak memory from /proc, so it needs Linux.
import { readFileSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { unzipSync } from 'fflate';
import { createSerial } from '#tests/support/novels.ts';
import { serveInProcess } from '#tests/support/process.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { multiplySale, signUpBuyer } from '#tests/support/settlements.ts';
import { onPostgres } from '#tests/support/database.ts';
import { startSite, type Member, type Site } from '#tests/support/site.ts';

const size = { rows: 200_000, users: 100_000, visitsADay: 5000, calls: 1_000_000, events: 200_000 };
const limitMb = 300;

function peakMb(pid: number | undefined): number {
  return Math.round(Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024);
}

async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const start = performance.now();
  return [await work(), Math.round(performance.now() - start)];
}

async function measureWorkbook(site: Site, admin: Member): Promise<void> {
  const { novelId, episodeIds } = await createSerial(site, [{ price: 300 }]);
  await buyEpisodes(await signUpBuyer(site), novelId, episodeIds);
  await multiplySale(site, size.rows - 1);
  const server = await serveInProcess(site.settings);
  try {
    const before = peakMb(server.pid);
    const [file, ms] = await timed(async () => {
      const response = await fetch(`${server.url}/admin/settlements/download`, {
        headers: { Cookie: admin.cookieHeader() },
      });
      return new Uint8Array(await response.arrayBuffer());
    });
    const peak = peakMb(server.pid);
    const details = unzipSync(file, { filter: ({ name }) => name.endsWith('/sheet1.xml') });
    const xml = Buffer.concat(Object.values(details));
    const rows = Number(/r="(\d+)"/.exec(xml.subarray(xml.lastIndexOf('<row ')).toString())?.[1]) - 1;
    console.table([
      { rows, 'file MB': Math.round(file.length / 2 ** 20), ms, 'peak MB before': before, 'peak MB': peak },
    ]);
    if (rows !== size.rows || !(peak < limitMb)) process.exitCode = 1;
  } finally {
    await server.kill('SIGTERM');
  }
}

async function measureOverview({ db }: Site, admin: Member): Promise<void> {
  const spread = (count: number): string =>
    `now() - n * interval '90 days' / ${count} from generate_series(1, ${count}) n`;
  for (const statement of [
    `insert into users (email, username, display_name, display_name_key, birth_date, locale, terms_accepted_at, last_login_at, created_at)
      select n || '@example.com', 'bench' || n, n, n, '1990-01-01', 'ko', now(), now(), ${spread(size.users)}`,
    `insert into visits select current_date - n, id from generate_series(0, 89) n, (select id from users limit ${size.visitsADay}) u`,
    `insert into model_calls (user_id, purpose, provider, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_micros, duration_ms, outcome, created_at)
      select '${admin.id}', 'chat-turn', 'bench', 'bench', 1, 1, 0, 0, 900, 1, 'ok', ${spread(size.calls)}`,
    `insert into analytics_events (name, properties, created_at) select 'event_' || n % 8, '{}', ${spread(size.events)}`,
    'delete from daily_figures',
    'analyze',
  ])
    await db.execute(sql.raw(statement));
  const times: number[] = [];
  for (let round = 0; round < 10; round++)
    times.push((await timed(() => admin.api.statistics.overview({ days: 90 })))[1]);
  console.table([
    { 'overview, nothing stored, ms': times.shift(), 'then, median ms': times.toSorted((a, b) => a - b)[4] },
  ]);
}

if (!onPostgres)
  throw new Error('Set TEST_DATABASE_URL: a second process cannot open the embedded database.');
const site = await startSite();
try {
  const admin = await site.signUp({ staffRole: 'admin' });
  await measureWorkbook(site, admin);
  await measureOverview(site, admin);
} finally {
  await site.stop();
}
