import { sql } from 'drizzle-orm';
import { expect } from 'vitest';
import { queryRows } from '#db/sql.ts';
import type { Site } from '#tests/support/site.ts';
import { callers, marks, type Browser, type Caller, type Scene, type Stage } from './scene.ts';
import type { Rule } from './rules.ts';

/** Written by any request, or by none. */
const bookkeeping = ['rate_limits', 'schedule_runs'];

/** A function, so that its plan is kept: planning a query of every table takes longer than running it. */
async function defineVersions({ db }: Site) {
  const tables = await queryRows<{ name: string }>(
    db,
    sql`select tablename as name from pg_tables where schemaname = 'public'`,
  );
  const counts = tables
    .filter(({ name }) => !bookkeeping.includes(name))
    .map(({ name }) => {
      const version = name === 'sessions' ? '0' : 'sum(xmin::text::bigint)';
      return `select concat_ws(' ', '${name}', count(*), ${version}) as state from "${name}"`;
    });
  await db.execute(
    sql.raw(`create function test_versions() returns setof text language plpgsql
      as $$ begin return query ${counts.join(' union all ')}; end $$`),
  );
}

const defined = new WeakMap<Site, Promise<void>>();

/** Each table's rows and their versions. A session's is left out, since any visit may touch it. */
async function versions(site: Site) {
  if (!defined.has(site)) defined.set(site, defineVersions(site));
  await defined.get(site);
  await site.idle();
  const rows = await queryRows<{ state: string }>(site.db, sql`select test_versions() as state`);
  return rows.map(({ state }) => state);
}

export interface Answer {
  verdict: 'allowed' | 'refused' | `failed: ${string}`;
  /** All that the caller was told. */
  text: string;
}

function expectNoLeak(caller: Caller, { text }: Answer) {
  const hidden = { owner: [], admin: [marks.intimate] }[caller as string] ?? Object.values(marks);
  expect
    .soft(
      hidden.filter((mark) => text.includes(mark)),
      `shown to ${caller}`,
    )
    .toEqual([]);
}

export interface Trial {
  rule: Rule;
  /** For what only reads. What writes gets a new scene for each caller who is allowed. */
  sharedScene?: Scene | undefined;
  /** Makes what the request names, and returns the request. */
  prepare(scene: Scene): Promise<(browser: Browser, caller: Caller) => Promise<Answer>>;
}

/** Those who must be refused go first. The same request then succeeds, which shows that it was a valid one. */
export async function checkRights(stage: Stage, { rule, sharedScene, prepare }: Trial) {
  let scene = sharedScene ?? (await stage.newScene());
  let send = await prepare(scene);
  let isUsed = false;

  const refused = callers.filter((caller) => !rule.allowed.includes(caller));
  const before = refused.length > 0 ? await versions(stage.site) : [];
  for (const caller of refused) {
    const answer = await send(stage.browserOf(caller, scene), caller);
    const isIgnored = rule.ignoresOthers && caller !== 'guest';
    expect.soft(answer.verdict, caller).toBe(isIgnored ? 'allowed' : 'refused');
    expectNoLeak(caller, answer);
  }
  const changes = async () => (await versions(stage.site)).filter((state) => !before.includes(state));
  if (refused.length > 0) expect.soft(await changes(), 'changed by a refused call').toEqual([]);

  for (const caller of rule.allowed) {
    if (rule.onSelf || (isUsed && !sharedScene)) {
      scene = await stage.newScene(rule.onSelf ? caller : 'owner');
      send = await prepare(scene);
    }
    const answer = await send(rule.onSelf ? scene.browser : stage.browserOf(caller, scene), caller);
    isUsed = true;
    expect.soft(answer.verdict, caller).toBe('allowed');
    if (!rule.onSelf) expectNoLeak(caller, answer);
    await stage.site.idle();
  }
  if (rule.ignoresOthers && !sharedScene) expect(await changes(), 'changed by the owner').not.toEqual([]);
}
