import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a shell command in the project's folder, and ends this process if it fails.
 * @param {string} command
 * @param {Record<string, string>} [env]
 * @returns {void}
 */
export function run(command, env = {}) {
  const { status } = spawnSync(command, {
    cwd: root,
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * The same for several commands at once.
 * @param {string[]} commands
 * @returns {Promise<void>}
 */
export async function runTogether(commands) {
  const ends = commands.map((command) =>
    once(spawn(command, { cwd: root, shell: true, stdio: 'inherit' }), 'exit'),
  );
  if ((await Promise.all(ends)).some(([status]) => status !== 0)) process.exit(1);
}
