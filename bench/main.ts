import { chmodSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Argument, Command } from 'commander';
import { startPostgres } from '#tests/support/postgres.ts';
import { inBrowser } from './cases/browser.ts';
import { capacity } from './cases/capacity.ts';
import { firstToken } from './cases/first-token.ts';
import { growth } from './cases/growth.ts';
import { idleMemory, soak } from './cases/memory.ts';
import { neighbours } from './cases/neighbours.ts';
import { pages } from './cases/pages.ts';
import { paidActions } from './cases/paid-actions.ts';
import { streams } from './cases/streams.ts';
import { tableOf, type Result } from './rig/figures.ts';
import { checkOut } from './rig/other-commit.ts';
import type { Rig } from './rig/rig.ts';
import { openSite, type Site } from './rig/site.ts';

const cases = {
  pages,
  'first-token': firstToken,
  paid: paidActions,
  browser: inBrowser,
  idle: idleMemory,
  streams,
  soak,
  neighbours,
  growth,
  capacity,
};
type CaseName = keyof typeof cases;
/** Run by the other commit straight after this one. The pages take turns with it instead. */
const compared: CaseName[] = ['first-token', 'paid', 'browser', 'streams'];

const program = new Command('npm run bench --')
  .description(
    'Starts PostgreSQL and the site on loopback, runs each case beside its baseline, and prints a table.',
  )
  .addArgument(new Argument('[cases...]', 'all of them, unless some are named').choices(Object.keys(cases)))
  .option('--scale <n>', 'of the large database; the small one is a tenth of it', Number, 10)
  .option('--soak-minutes <n>', 'the length of the soak', Number, 10)
  .option('--keep <folder>', 'keep the seeded databases there, for the next run')
  .option('--against <commit>', 'measure that commit too, in the same run')
  .parse();
const { scale, soakMinutes, keep, against } = program.opts<{
  scale: number;
  soakMinutes: number;
  keep?: string;
  against?: string;
}>();
if (!(scale >= 0.1 && scale <= 100 && soakMinutes >= 3 && soakMinutes <= 120))
  program.error('The scale is from 0.1 to 100, and the soak from 3 to 120 minutes.');

const folder = keep ? resolve(keep) : mkdtempSync(join(tmpdir(), 'inyeon-bench-'));
mkdirSync(folder, { recursive: true });
// PostgreSQL runs as another user, who must reach the other commit's folder.
chmodSync(folder, 0o755);
const other = against ? checkOut(against, folder, scale) : undefined;
const postgres = await startPostgres(folder);
const sites = new Map<number, Site>();
const running: { stop(): Promise<unknown> }[] = [];

async function siteAt(size: number): Promise<Site> {
  const site = sites.get(size) ?? (await openSite(postgres, folder, size));
  sites.set(size, site);
  return site;
}

async function stopRunning(): Promise<void> {
  for (const one of running.splice(0)) await one.stop();
}

async function cleanUp(): Promise<void> {
  await stopRunning();
  for (const { services } of sites.values()) await services.drain(0).then(services.close);
  await postgres.remove();
  if (!keep) rmSync(folder, { recursive: true });
}

const rig: Rig = {
  postgres,
  other,
  soakMinutes,
  small: () => siteAt(scale / 10),
  large: () => siteAt(scale),
  keep: (one) => (running.push(one), one),
};

for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => void cleanUp().finally(() => process.exit(1)));
const results: Result[] = [];
try {
  for (const name of (program.args.length > 0 ? program.args : Object.keys(cases)) as CaseName[]) {
    for await (const result of cases[name](rig)) {
      console.error(`${result.case}: ${result.measured}`);
      results.push(result);
    }
    await stopRunning();
    if (other && compared.includes(name)) {
      console.log(`\nThe same case at ${other.name}:`);
      other.run(name);
    }
  }
} finally {
  await cleanUp();
  console.log(
    `\nScale ${scale}, on ${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}\n`,
  );
  console.log(tableOf(results));
}
process.exit(0);
