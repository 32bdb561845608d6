import { AsyncLocalStorage } from 'node:async_hooks';

interface Transaction {
  pool: unknown;
  client: unknown;
  open: boolean;
  lastWrites: (() => Promise<unknown>)[];
  onCommit: (() => void)[];
  locks: Set<string>;
}

const storage = new AsyncLocalStorage<Transaction | undefined>();

function current(): Transaction | undefined {
  const transaction = storage.getStore();
  return transaction?.open ? transaction : undefined;
}

export function inTransaction(): boolean {
  return current() !== undefined;
}

/** The advisory locks that the open transaction has, and need not ask for again. */
export function heldLocks(): Set<string> | undefined {
  return current()?.locks;
}

/** Runs once the open transaction has committed, or at once when there is none. */
export function afterCommit(callback: () => void): void {
  const transaction = current();
  if (transaction) transaction.onCommit.push(callback);
  else callback();
}

/**
 * Makes a write the open transaction's last, or does it at once when there is none. For a row that many members change,
 * such as a count, which is then locked for the commit alone.
 */
export async function beforeCommit(write: () => Promise<unknown>): Promise<void> {
  const transaction = current();
  if (transaction) transaction.lastWrites.push(write);
  else await write();
}

/** Does those writes now. Call it before waiting on anything that others share, so that locks keep their order. */
export async function flushWrites(): Promise<void> {
  for (const write of current()?.lastWrites.splice(0) ?? []) await write();
}

/** Starts reads that see only what is committed. The transaction must not wait for them: they may be waiting for it. */
export function besideTransaction<Started>(start: () => Started): Started {
  return storage.run(undefined, start);
}

export interface Routing<Client> {
  /** The open transaction's client, or else the pool. */
  client(): Client;
  transaction<Result>(work: () => Promise<Result>): Promise<Result>;
}

/**
 * Drizzle is given a client that sends each statement this way. So inside `db.transaction`, the same `db` and every
 * prepared query mean that transaction, and a nested call joins it. Verbs compose without passing a handle around,
 * and none can hang PGlite or a full pool by using the outer one.
 */
export function routeToOpenTransaction<Client>(
  pool: Client,
  begin: <Result>(work: (client: Client) => Promise<Result>) => Promise<Result>,
): Routing<Client> {
  function client(): Client {
    const transaction = current();
    return transaction?.pool === pool ? (transaction.client as Client) : pool;
  }

  async function transaction<Result>(work: () => Promise<Result>): Promise<Result> {
    if (client() !== pool) return work();
    const onCommit: Transaction['onCommit'] = [];
    const result = await begin(async (own) => {
      const scope: Transaction = {
        pool,
        client: own,
        open: true,
        lastWrites: [],
        onCommit,
        locks: new Set(),
      };
      try {
        return await storage.run(scope, async () => {
          const done = await work();
          await flushWrites();
          return done;
        });
      } finally {
        scope.open = false;
      }
    });
    for (const callback of onCommit) callback();
    return result;
  }

  return { client, transaction };
}
