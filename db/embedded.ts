import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { PGlite, type Transaction } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import type { Connection } from './connection.ts';
import { durably } from './durable.ts';
import { lockFolder } from './folder-lock.ts';
import { syncPath, syncTree } from './sync.ts';

/** A first start that is cut short must not leave half a database where the next one looks. */
async function createAtomically(folder: string, sync: boolean): Promise<void> {
  const scratch = `${folder}.new`;
  await rm(scratch, { recursive: true, force: true });
  await (await PGlite.create(scratch)).close();
  if (sync) syncTree(scratch);
  await rename(scratch, folder);
  if (sync) syncPath(dirname(folder));
}

const longestTurnMs = 20;

/** PGlite computes on this thread and answers without waiting, so a run of queries would keep everything else out. */
function yielding<Client extends PGlite | Transaction>(client: Client, pause: () => Promise<void>): Client {
  const query: Transaction['query'] = async (...args) => {
    await pause();
    return client.query(...args);
  };
  const transaction = (work: (tx: Transaction) => Promise<unknown>): Promise<unknown> =>
    (client as PGlite).transaction((tx) => work(yielding(tx, pause)));
  return new Proxy(client, {
    get: (target, key): unknown =>
      key === 'query' ? query : key === 'transaction' ? transaction : Reflect.get(target, key),
  });
}

function createPause(): () => Promise<void> {
  let turn: { began: number; ended: Promise<unknown> } | undefined;
  return async () => {
    turn ??= { began: performance.now(), ended: setImmediate().then(() => (turn = undefined)) };
    if (performance.now() - turn.began > longestTurnMs) await turn.ended;
  };
}

export async function openEmbedded(folder: string, sync: boolean): Promise<Connection> {
  const unlock = lockFolder(folder);
  let client: PGlite;
  try {
    if (!existsSync(folder)) await createAtomically(folder, sync);
    client = await PGlite.create(folder, sync ? durably(folder) : {});
    await client.exec("set timezone = 'UTC'");
  } catch (error) {
    unlock();
    throw error;
  }
  const db = drizzle(yielding(client, createPause()), { casing: 'snake_case' });

  return {
    kind: 'embedded',
    db,
    script: (text) =>
      // There is one connection, so a script's own BEGIN and COMMIT must not interleave with other work.
      client.transaction(async (tx) => {
        const results = await tx.exec(text.replace(/^\s*BEGIN;|COMMIT;\s*$/g, ''));
        return results.flatMap((result) => result.rows);
      }),
    async listen(channel, onMessage, onListening) {
      await client.listen(channel, onMessage);
      onListening();
    },
    async close() {
      await client.close();
      unlock();
    },
  };
}
