import { AsyncLocalStorage } from 'node:async_hooks';
import type { PgTransactionConfig } from 'drizzle-orm/pg-core';
import type { Db } from './connection.ts';

interface Transaction {
  root: Db;
  tx: Db;
  open: boolean;
  onCommit: (() => void)[];
  locks: Set<string>;
}

const storage = new AsyncLocalStorage<Transaction>();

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
 * Inside `db.transaction`, the same `db` means that transaction, and a nested call joins it. So verbs compose
 * without passing a handle around, and none can hang PGlite or a full pool by using the outer one.
 */
export function routeToOpenTransaction(root: Db): Db {
  function active(): Db {
    const transaction = current();
    return transaction?.root === root ? transaction.tx : root;
  }

  async function transaction<T>(work: (tx: Db) => Promise<T>, config?: PgTransactionConfig): Promise<T> {
    if (active() !== root) return work(active());
    const onCommit: Transaction['onCommit'] = [];
    const result = await root.transaction(async (tx) => {
      const scope: Transaction = { root, tx, open: true, onCommit, locks: new Set() };
      try {
        return await storage.run(scope, work, tx);
      } finally {
        scope.open = false;
      }
    }, config);
    for (const callback of onCommit) callback();
    return result;
  }

  return new Proxy(root, {
    get(_root, key) {
      if (key === 'transaction') return transaction;
      const db = active();
      const member: unknown = Reflect.get(db, key);
      return typeof member === 'function' ? (member.bind(db) as unknown) : member;
    },
  });
}
