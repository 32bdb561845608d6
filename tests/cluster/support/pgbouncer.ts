import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { administer } from '#tests/support/database.ts';
import { freePort, type Postgres } from '#tests/support/postgres.ts';
import { startDaemon } from './daemon.ts';

/** In transaction mode, with fewer connections to the server than its clients hold. */
export async function startPgBouncer(postgres: Postgres) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'inyeon-pgbouncer-')), await freePort()];
  const [settings, users] = [join(folder, 'pgbouncer.ini'), join(folder, 'users.txt')];
  chmodSync(folder, 0o755);
  writeFileSync(users, '"postgres" ""\n');
  writeFileSync(
    settings,
    `[databases]
* = host=127.0.0.1 port=${new URL(postgres.urlOf()).port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = ${users}
pool_mode = transaction
default_pool_size = 12
server_login_retry = 1
`,
  );
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  // It refuses to run as root.
  const asUser = process.getuid?.() === 0 ? ['--user', 'postgres'] : [];
  const answers = () => administer('select 1', url).then(() => true);
  const stop = await startDaemon('pgbouncer', [...asUser, settings], answers, 'SIGKILL');
  return { url, stop: () => stop().then(() => rmSync(folder, { recursive: true })) };
}
