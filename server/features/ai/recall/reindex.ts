import { setImmediate as nextTick } from 'node:timers/promises';
import { and, eq, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { recallItems } from '#db/schema/ai/recall.ts';
import { minute } from '#domain/time.ts';
import type { Services } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { forgetItems, indexItems } from './store.ts';

/** Small, because the scope's own writes wait for a batch, and on the embedded database everything does. */
const batchSize = 25;
/** The schedules run in turn at start, so each run gives way to the others. */
const longestRunMs = 10_000;

interface Owner {
  name: string;
  /** The id column of the table whose rows are its scopes. */
  scopes: PgColumn;
  /** Takes the lock that orders the scope's writes, for the open transaction. */
  lock(services: Services, scope: string): Promise<void>;
  textsOf(services: Services, ids: string[]): Promise<{ id: string; text: string }[]>;
}

/** Newest first. Until the batch commits, its items are found by their old terms. */
function reindexBatch(services: Services, owner: Owner, scope: string): Promise<void> {
  const { db } = services;
  return db.transaction(async () => {
    await owner.lock(services, scope);
    const { id, position, speaker, at, stale } = recallItems;
    const items = await db
      .select({ id, position, speaker, at })
      .from(recallItems)
      .where(and(eq(recallItems.scope, scope), sql`${stale}`))
      .orderBy(sql`${position} desc`)
      .limit(batchSize);
    const ids = items.map((item) => item.id);
    const texts = await owner.textsOf(services, ids);
    const renewed = items.flatMap((item) =>
      texts.filter((row) => row.id === item.id).map((row) => ({ ...item, ...row })),
    );
    await indexItems(services, scope, renewed);
    // An item whose text is gone would stay stale, and be picked again for ever.
    await forgetItems(
      services,
      scope,
      ids.filter((itemId) => !texts.some((row) => row.id === itemId)),
    );
  });
}

/** The upkeep that brings a group's stale items up to today's terms. The index keeps no text, so the group supplies it. */
export function defineReindexing(owner: Owner): Schedule {
  return {
    name: owner.name,
    everyMs: minute,
    async run(services) {
      const began = performance.now();
      while (performance.now() - began < longestRunMs && !services.tasks.stopping.aborted) {
        const [next] = await services.db
          .select({ scope: recallItems.scope })
          .from(recallItems)
          .innerJoin(owner.scopes.table, eq(owner.scopes, recallItems.scope))
          .where(sql`${recallItems.stale}`)
          .orderBy(recallItems.scope)
          .limit(1);
        if (!next) return;
        // The embedded database answers without letting a request in between.
        await nextTick();
        await services.pace('background');
        await reindexBatch(services, owner, next.scope);
      }
    },
  };
}
