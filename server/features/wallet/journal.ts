// The only file that writes the ledger's journal and entries.
import { and, eq } from 'drizzle-orm';
import { entries, journal } from '#db/schema/wallet.ts';
import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { userTopic } from '#server/platform/events.ts';
import { sha256 } from '#server/platform/secrets.ts';
import type { Asset } from '#domain/money.ts';
import { only } from '#db/sql.ts';

type Account = (typeof entries.$inferInsert)['account'];

export interface JournalEvent {
  userId: string;
  kind: (typeof journal.$inferInsert)['kind'];
  reason: string;
  /** Unique for the user. */
  key: string;
  requestHash: string;
  holdId?: string;
}

/** Part of one lot. */
export interface Portion {
  lotId: number;
  asset: Asset;
  amount: number;
}

function sortKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function hashRequest(request: unknown): string {
  return sha256(JSON.stringify(request, sortKeys));
}

/** The id of the row that already has this key. The same key for another request is an error. */
export async function findEvent({ db }: Services, event: JournalEvent): Promise<number | undefined> {
  const [first] = await db
    .select()
    .from(journal)
    .where(and(eq(journal.userId, event.userId), eq(journal.key, event.key)));
  if (first && first.requestHash !== event.requestHash)
    throw new AppError('wallet.requestReused', { status: 409 });
  return first?.id;
}

/** Call it in a transaction that holds the user's lock. */
export async function recordEvent({ db, clock, events }: Services, event: JournalEvent): Promise<number> {
  const row = only(
    await db
      .insert(journal)
      .values({ ...event, createdAt: clock.now() })
      .returning({ id: journal.id }),
  );
  await events.publish(userTopic(event.userId), { type: 'wallet' });
  return row.id;
}

/** Writes both sides of each movement. A trigger applies the `available` side to its lot. */
export async function move(
  { db }: Services,
  journalId: number,
  portions: Portion[],
  from: Account,
  to: Account,
): Promise<void> {
  if (portions.length === 0) return;
  await db.insert(entries).values(
    portions.flatMap(({ lotId, asset, amount }) => [
      { journalId, lotId, asset, account: from, amount: -amount },
      { journalId, lotId, asset, account: to, amount },
    ]),
  );
}
