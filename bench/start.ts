// Usage: npx tsx bench/start.ts
// Times `npm start` until it answers, beside Node opening the same embedded database and doing nothing else.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packagePath } from '#server/platform/paths.ts';

const rounds = 5;
const folder = mkdtempSync(join(tmpdir(), 'inyeon-bench-'));
const env = { ...process.env, DATA_DIR: folder, DATABASE_URL: '', HOST: '127.0.0.1', PORT: '0' };

async function timeStart(): Promise<number> {
  const began = performance.now();
  const npm = spawn('npm', ['start'], {
    cwd: packagePath(),
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let elapsed = Number.NaN;
  for await (const line of createInterface(npm.stdout)) {
    const url = /ready at (\S+)/.exec(line)?.[1];
    if (!url || !npm.pid) continue;
    await fetch(`${url}/healthz`);
    elapsed = performance.now() - began;
    process.kill(-npm.pid, 'SIGTERM');
  }
  return elapsed;
}

async function timeBareDatabase(): Promise<number> {
  const began = performance.now();
  const script = `import { PGlite } from '@electric-sql/pglite'; await (await PGlite.create(process.argv[1])).close(); process.exit(0)`;
  await once(
    spawn(process.execPath, ['--input-type=module', '-e', script, join(folder, 'database')], {
      cwd: packagePath(),
    }),
    'close',
  );
  return performance.now() - began;
}

const median = (times: number[]): number =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? Number.NaN;

console.log(`First start, with the database to create: ${(await timeStart()).toFixed(0)} ms`);
const warm: number[] = [];
const bare: number[] = [];
for (let round = 0; round < rounds; round++) {
  warm.push(await timeStart());
  bare.push(await timeBareDatabase());
}
rmSync(folder, { recursive: true });
console.log(
  `Warm start: ${median(warm).toFixed(0)} ms, ${(median(warm) / median(bare)).toFixed(2)} times the bare database's ${median(bare).toFixed(0)} ms`,
);
