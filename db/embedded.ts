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
import { routeToOpenTransaction } from './transactions.ts';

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
function createPause(): () => Promise<void> {
  let turn: { began: number; ended: Promise<unknown> } | undefined;
  return async () => {
    turn ??= { began: performance.now(), ended: setImmediate().then(() => (turn = undefined)) };
    if (performance.now() - turn.began > longestTurnMs) await turn.ended;
  };
}

function connectionTo(client: PGlite, unlock?: () => void): Connection {
  const pause = createPause();
  const routing = routeToOpenTransaction<PGlite | Transaction>(client, (work) => client.transaction(work));
  const query: PGlite['query'] = async (...args) => {
    await pause();
    return routing.client().query(...args);
  };
  const routed = {
    query,
    transaction: (work: (tx: unknown) => Promise<unknown>): Promise<unknown> =>
      routing.transaction(() => work(routed)),
  };

  return {
    kind: 'embedded',
    db: drizzle({ client: routed as PGlite, casing: 'snake_case' }),
    query: async (text, values) => (await query(text, values)).rows,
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
      unlock?.();
    },
  };
}

/** An empty database that is gone when it closes. */
export async function openInMemory(): Promise<Connection> {
  return connectionTo(await PGlite.create());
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
  return connectionTo(client, unlock);
}
