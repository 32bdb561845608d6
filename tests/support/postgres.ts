import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const debianFolder = '/usr/lib/postgresql';

/** Debian keeps the server's programs off PATH. */
export function postgresProgram(name: string) {
  const versions = existsSync(debianFolder)
    ? readdirSync(debianFolder).sort((a, b) => Number(b) - Number(a))
    : [];
  const folders = [
    ...versions.map((version) => join(debianFolder, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ];
  const found = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  if (!found) throw new Error(`${name} was not found. Install PostgreSQL 14 or later.`);
  return found;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A PostgreSQL server of our own on loopback, with its default settings. A `keptIn` folder outlives it. */
export async function startPostgres(keptIn?: string) {
  const folder = keptIn ?? mkdtempSync(join(tmpdir(), 'inyeon-postgres-'));
  const [user, port, data] = [unprivileged(), await freePort(), join(folder, 'cluster')];
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (name: string, ...args: string[]) =>
    promisify(execFile)(postgresProgram(name), ['-D', data, ...args], { cwd: folder, ...user });
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const log = join(folder, 'postgres.log');
  const start = () => run('pg_ctl', '-l', log, '-o', options, '-w', 'start');
  /** `immediate` is a crash: the next start recovers from the write-ahead log. */
  const stop = (mode: 'fast' | 'immediate') => run('pg_ctl', '-m', mode, '-w', 'stop');

  if (!existsSync(data))
    await run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C.UTF-8', '--no-sync');
  await start();
  return {
    urlOf: (database = 'postgres') => `postgres://postgres@127.0.0.1:${port}/${database}`,
    log,
    start,
    stop,
    async remove() {
      await stop('fast');
      if (!keptIn) rmSync(folder, { recursive: true });
    },
  };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;
