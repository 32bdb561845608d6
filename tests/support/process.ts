import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { packagePath } from '#server/platform/paths.ts';
import { newAccount } from './site.ts';

const nodeFlags = process.env.TEST_NODE_FLAGS?.split(' ') ?? [];

function launch(args: string[], env: Record<string, string>, cwd: string) {
  // Only what the test gives: a developer's own keys and .env must never reach a test.
  const child = spawn(process.execPath, [...nodeFlags, packagePath('bin/inyeon.js'), ...args], {
    cwd,
    env: { NODE_ENV: 'production', PATH: process.env.PATH, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code]) => ({ code: code as number | null, ...output }));
  return { child, output, ended };
}

/** Runs the built `inyeon` command to its end. */
export function runCommand(args: string[], env: Record<string, string> = {}, cwd = env.DATA_DIR ?? tmpdir()) {
  return launch(args, env, cwd).ended;
}

/** Starts `inyeon serve`, or a worker with a port, as a process of its own, and waits until it is ready. */
export async function serveInProcess(env: Record<string, string>, args = ['serve']) {
  const { child, output, ended } = launch(args, env, env.DATA_DIR!);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const ready = /ready at (\S+)\n/.exec(output.stdout);
      if (ready) resolve(ready[1]!);
    });
    ended.then(({ stderr }) => reject(new Error(`The server ended: ${stderr}`)));
  });
  return {
    url,
    output,
    pid: child.pid!,
    kill(signal: NodeJS.Signals) {
      child.kill(signal);
      return ended;
    },
  };
}

/** Makes an account on a running server, and returns an API token for it. */
export async function signUpOverHttp(url: string) {
  const post = (procedure: string, input: object, cookie = '') =>
    fetch(`${url}/api/trpc/${procedure}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', cookie },
      body: JSON.stringify(input),
    });
  const signedUp = await post('accounts.signUp', newAccount());
  const cookie = signedUp.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  const created = await (await post('accounts.createToken', { name: 'test' }, cookie)).json();
  return created.result.data.token as string;
}
