// Runs before anything is installed, so it uses Node alone.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

const buildInputs = [
  'app',
  'client',
  'db',
  'domain',
  'public',
  'server',
  'scripts',
  'remix.config.js',
  'vite.config.ts',
  'package-lock.json',
];

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/**
 * Runs the command unless its inputs are as they were when it last succeeded.
 * @param {{ label: string, command: string, inputs: string[], stamp: string }} step
 * @returns {void}
 */
function runIfStale({ label, command, inputs, stamp }) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(join(root, file)));
  const fingerprint = hash.digest('hex');
  const stampPath = join(root, stamp);
  if (existsSync(stampPath) && readFileSync(stampPath, 'utf8') === fingerprint) return;
  console.log(label);
  run(command);
  writeFileSync(stampPath, fingerprint);
}

/** @returns {void} */
export function installAndBuild() {
  runIfStale({
    label: 'Installing packages…',
    command: 'npm ci --include=dev --ignore-scripts',
    inputs: ['package-lock.json'],
    stamp: 'node_modules/.installed',
  });
  runIfStale({
    label: 'Building…',
    command: 'node scripts/build.js',
    inputs: buildInputs,
    stamp: 'build/.built',
  });
}
