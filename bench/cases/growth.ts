import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { foldSettlementSums } from '#server/features/earnings/settlements/sums.ts';
import { administer } from '#tests/support/database.ts';
import { createSerial } from '#tests/support/novels.ts';
import { buy } from '#tests/support/shop.ts';
import { startSite, type Member, type Site } from '#tests/support/site.ts';
import { median, ms, type Result } from '../rig/figures.ts';
import type { Rig } from '../rig/rig.ts';

const [warmUps, rounds, target] = [6, 31, 1.3];
const startAt = '2031-03-31T12:00:00+09:00';

/** Ids that rise are much quicker to index than random ones. */
const nextId = `lpad(to_hex(row_number() over ()), 32, '0')::uuid`;

interface Filled {
  admin: Member;
  author: Member;
}

/** Each member has 30 purchases, 10 tips and 10 orders over 89 days, and reads 10 to 30 episodes of one novel. */
function rowsFor(members: number, popular: string, finished: string): string[] {
  return [
    // Checking keys would take most of the time, and the rows have no place in the ledger.
    `do $$ declare key record; begin
      for key in select conrelid::regclass as owner, conname from pg_constraint where contype = 'f' loop
        execute format('alter table %s drop constraint %I', key.owner, key.conname);
      end loop; end $$`,
    ...['purchases', 'settlements', 'tips', 'orders', 'episode_views'].map(
      (name) => `alter table ${name} set unlogged`,
    ),
    `set local work_mem = '256MB'`,
    `create temporary table crowd on commit drop as
      select n, ${nextId} as id, timestamptz '${startAt}' - n * interval '89 days' / ${members} as at
      from generate_series(1, ${members}) n`,
    `insert into users (id, email, username, display_name, display_name_key, birth_date, locale, terms_accepted_at, last_login_at, created_at)
      select id, n || '@example.com', 'reader' || n, n, n, '1990-01-01', 'ko', at, at, at from crowd`,
    // The older half bought the finished novel, so a search for it finds nothing among the newest rows.
    `insert into purchases (id, user_id, episode_id, hold_id, price, created_at)
      select ${nextId}, c.id, e.id, ${nextId}, 100, c.at from crowd c join episodes e
        on e.novel_id = case when n > ${members / 2} then '${finished}' else '${popular}' end::uuid`,
    `insert into settlements (id, purchase_id, kind, author_id, purchaser_id, novel_id, novel_title, episode_id, episode_number, episode_title,
        cash_amount, original_amount, share_percent, platform_fee, author_revenue, author_plan_tier, status, purchased_at, created_at, updated_at)
      select p.id, p.id, 'sale', n.author_id, p.user_id, n.id, n.title, e.id, e.number, e.title, 100, 100, 50, 50, 50, 'free',
        case when p.created_at > timestamptz '${startAt}' - interval '7 days' then 'pending' else 'confirmed' end,
        p.created_at, p.created_at, p.created_at
      from purchases p join episodes e on e.id = p.episode_id join novels n on n.id = e.novel_id`,
    `insert into tips (id, user_id, author_id, novel_id, amount, message, created_at)
      select id, purchaser_id, author_id, novel_id, 100, '', created_at from settlements where episode_number <= 10`,
    `insert into orders (id, user_id, request_id, request, kind, product, currency, list_amount, discount, waived, amount, state, provider,
        payment_id, invoice_number, created_at, expires_at, paid_at)
      select ${nextId}, c.id, ${nextId}, request, kind, product, currency, list_amount, discount, waived, amount, state, provider,
        ${nextId}, 'B-' || n || '-' || copy, at, at, at from orders, crowd c, generate_series(1, 10) copy`,
    `insert into episode_views (episode_id, viewer_key, day)
      select e.id, md5(n::text), at::date from crowd join episodes e on e.novel_id = '${popular}' and e.number <= 10 + n % 21`,
    `insert into daily_views select '${popular}', day, count(*) from episode_views group by day`,
    `insert into novel_favorites select id, '${popular}', at from crowd where n % 3 = 0`,
  ];
}

async function openEmpty(rig: Rig, name: string): Promise<Site> {
  await administer(`drop database if exists ${name}`, rig.postgres.urlOf());
  await administer(`create database ${name}`, rig.postgres.urlOf());
  const folder = mkdtempSync(join(tmpdir(), 'inyeon-growth-'));
  const env = { DATA_DIR: folder, DATABASE_URL: rig.postgres.urlOf(name), SYNC_TO_DISK: 'false' };
  const site = await startSite({ startAt, on: { env, remove: () => Promise.resolve() } });
  rig.keep({ stop: () => site.stop().then(() => rmSync(folder, { recursive: true })) });
  return site;
}

async function fill(rig: Rig, members: number): Promise<Filled> {
  const site = await openEmpty(rig, `growth_${members}`);
  const { db } = site;
  const admin = await site.signUp({ staffRole: 'admin' });
  await buy(admin);
  const thirty = Array.from({ length: 30 }, () => ({}));
  const { author, novelId, episodeIds } = await createSerial(site, thirty);
  const finished = await createSerial(site, thirty, { title: '끝난 이야기' });
  await db.transaction(async () => {
    for (const statement of rowsFor(members, novelId, finished.novelId)) await db.execute(sql.raw(statement));
  });
  await foldSettlementSums.run(site.services);
  await db.execute(sql`analyze`);
  await db.execute(sql`vacuum settlement_sums, novel_favorites`);
  // As on a live site, the last reader came through the reader's own code, which stores the read-through.
  for (const episodeId of episodeIds) await admin.api.reading.open({ episodeId });
  return { admin, author };
}

const sales = (query: string) => (site: Filled) => site.admin.api.sales.list({ query });
const tips = (query: string) => (site: Filled) => site.admin.api.tips.list({ query });
const orders = (search: string) => (site: Filled) => site.admin.api.billingAdmin.orders({ search });

const pages: Record<string, (site: Filled) => Promise<unknown>> = {
  'Search of sales, by buyer': sales('reader777'),
  'Search of sales, by an old title': sales('끝난'),
  'Search of sales, by a selling title': sales('달빛'),
  'Search of sales, with no match': sales('nobody'),
  'Search of tips, by sender': tips('reader777'),
  'Search of tips, by an old title': tips('끝난'),
  'Search of orders, by buyer': orders('777@example.com'),
  'Search of orders, by invoice': orders('B-777-1'),
  "Author's dashboard": ({ author }) => author.api.statistics.dashboard(),
  "Author's settlements": ({ author }) => author.api.settlements.rows(),
  "Admin's settlements": ({ admin }) => admin.api.settlements.admin.months(),
};

/** Pages that must cost the same however many rows there are. It fills two databases of its own. */
export async function* growth(rig: Rig): AsyncGenerator<Result> {
  const sites = await Promise.all([fill(rig, 1000), fill(rig, 10_000)]);
  for (const [name, ask] of Object.entries(pages)) {
    const times = sites.map((): number[] => []);
    for (let round = -warmUps; round < rounds; round++) {
      for (const [index, site] of sites.entries()) {
        const began = performance.now();
        await ask(site);
        if (round >= 0) times[index]?.push(performance.now() - began);
      }
    }
    const [small = Number.NaN, large = Number.NaN] = times.map(median);
    yield {
      case: `${name}, at ten times the rows`,
      measured: `${ms(large)}, ${(large / small).toFixed(2)} times`,
      baseline: ms(small),
      target: `at most ${target} times`,
      holds: large / small <= target,
    };
  }
}
