// Installs Inyeon in an empty folder as a user would, serves it, and runs the example script against it.
// Usage: npm run test:package [-- <a git URL to install, in place of the output of npm pack>]
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { root } from './run.js';

const folder = mkdtempSync(join(tmpdir(), 'inyeon-package-'));
// Without what `npm run` adds, which would point the inner npm at this checkout.
const outsideNpm = /** @type {NodeJS.ProcessEnv} */ (
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD$)/.test(name)))
);

/**
 * @param {string[]} command
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv }} [options]
 * @returns {string}
 */
function call([program = '', ...args], { cwd = folder, env = outsideNpm } = {}) {
  console.log(`$ ${program} ${args.join(' ')}`);
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

/** @returns {string} */
function pack() {
  call(['npm', 'pack', '--loglevel', 'warn', '--pack-destination', folder], { cwd: root });
  return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
}

/**
 * @param {string} url
 * @returns {Promise<string>}
 */
async function signUpForToken(url) {
  const post = (/** @type {string} */ procedure, /** @type {object} */ input, cookie = '') =>
    fetch(`${url}/api/trpc/accounts.${procedure}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', cookie },
      body: JSON.stringify(input),
    });
  const account = { username: 'packed', displayName: 'Packed', birthDate: '1990-01-01', terms: true };
  const { headers } = await post('signUp', {
    ...account,
    email: 'packed@example.com',
    password: 'red-thread-42',
  });
  const cookies = headers.getSetCookie().map((line) => line.split(';')[0]);
  const answer = await post('createToken', { name: 'check' }, cookies.join('; '));
  return /** @type {{ result: { data: { token: string } } }} */ (await answer.json()).result.data.token;
}

/**
 * @param {import('node:stream').Readable} output
 * @returns {Promise<string>}
 */
async function addressIn(output) {
  for await (const line of createInterface(output)) {
    const url = /ready at (\S+)/.exec(line)?.[1];
    if (url) return url;
  }
  throw new Error('The server ended before it was ready.');
}

/** @returns {Promise<void>} */
async function check() {
  const source = process.argv[2] ?? pack();
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  call(['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source]);

  copyFileSync(join(root, 'examples/create-and-chat.ts'), join(folder, 'script.ts'));
  writeFileSync(
    join(folder, 'mistake.ts'),
    "import { createClient } from 'inyeon';\n// @ts-expect-error\ncreateClient({ url: '' }).chat.send.mutate({ message: 1 });\n",
  );
  const options = ['--strict', '--skipLibCheck', '--module', 'nodenext', '--types', 'node'];
  const types = ['--typeRoots', join(root, 'node_modules/@types')];
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  call(['node', tsc, ...options, ...types, 'script.ts', 'mistake.ts']);

  /** @type {NodeJS.ProcessEnv} */
  const env = {
    NODE_ENV: 'production',
    PATH: process.env.PATH,
    PORT: '0',
    LOG_LEVEL: 'warn',
    DEMO_TOKEN_DELAY_MS: '0',
  };
  // A group of its own, so that one signal reaches npx and the server under it.
  const server = spawn('npx', ['inyeon', 'serve'], {
    cwd: folder,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'close');
  try {
    const url = await addressIn(server.stdout);
    server.stdout.resume();
    const home = await (await fetch(url)).text();
    const asset = await fetch(new URL(/\/assets\/[^"]+\.js(?=")/.exec(home)?.[0] ?? '/assets/none', url));
    assert.equal(asset.status, 200);
    const printed = call(['node', 'script.js'], {
      env: { ...env, INYEON_URL: url, INYEON_TOKEN: await signUpForToken(url) },
    });
    assert.match(printed, /^Created \S+\n.+/m);
  } finally {
    if (server.pid && server.exitCode === null) process.kill(-server.pid, 'SIGTERM');
    await ended;
  }
  assert.match(call(['npx', 'inyeon', 'audit'], { env }), /The audit is clean/);
  console.log('The package installs, serves, and its client is typed.');
}

await check().finally(() => rmSync(folder, { recursive: true, force: true }));
