import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';

/** Starts a server program, and waits until `isReady` says so. */
export async function startDaemon(
  program: string,
  args: string[],
  isReady: () => Promise<boolean>,
  stopWith: NodeJS.Signals,
) {
  const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  let errors = '';
  child.stderr.on('data', (text) => (errors = (errors + text).slice(-2000)));
  const ended = once(child, 'exit').catch(
    (error) => (errors = `${error.message}. docs/development.md says how to install it.`),
  );
  const stop = () => (child.kill(stopWith), ended);
  for (const until = Date.now() + 90_000; !(await isReady().catch(() => false)); await delay(250)) {
    if (child.pid && child.exitCode === null && Date.now() < until) continue;
    await stop();
    throw new Error(`${program} did not start: ${errors}`);
  }
  return stop;
}
