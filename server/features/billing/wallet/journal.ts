// The only file that writes the ledger's journal and entries.
import { and, eq, sql } from 'drizzle-orm';
import { prepared, type Slots } from '#db/prepared.ts';
import { entries, journal } from '#db/schema/billing/wallet.ts';
import { only } from '#db/sql.ts';
import type { Asset } from '#domain/money.ts';
import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { userTopic } from '#server/platform/events.ts';
import { sha256 } from '#server/platform/secrets.ts';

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

type MoveSlot = keyof JournalEvent | 'now' | 'from' | 'to' | 'portions';

/** `recordEvent` and `move` in one statement, for the two steps of every paid action. */
const writeMove = prepared((db, slots: Slots<MoveSlot>, source: 'given' | 'held') => {
  const { userId, kind, reason, key, requestHash, holdId, now, from, to } = slots;
  const portions =
    source === 'given'
      ? sql`select "lotId" as lot_id, asset, amount
          from json_to_recordset(${slots.portions}::text::json) as given("lotId" bigint, asset text, amount int)`
      : sql`select lot_id, asset, amount from journal join entries on journal_id = journal.id
          where hold_id = ${holdId} and kind = 'hold' and account = 'held'`;
  const event = db.$with('event', {}).as(sql`
    insert into journal (user_id, kind, reason, key, request_hash, hold_id, created_at)
    values (${userId}, ${kind}, ${reason}, ${key}, ${requestHash}, ${holdId}, ${now})
    returning id`);
  return db.with(event).insert(entries).select(sql`
    select event.id, portion.lot_id, side.account, portion.asset, side.sign * portion.amount
    from event, (${portions}) portion, (values (${from}::text, -1), (${to}::text, 1)) side(account, sign)`);
});

/** Without `given`, it moves all that the event's hold set aside. */
async function recordMove(
  { db, clock, events }: Services,
  event: Required<JournalEvent>,
  [from, to]: [Account, Account],
  given?: Portion[],
): Promise<void> {
  const values = {
    ...event,
    from,
    to,
    now: clock.now().toISOString(),
    portions: JSON.stringify(given ?? []),
  };
  await writeMove(db, values, given ? 'given' : 'held');
  await events.publish(userTopic(event.userId), { type: 'wallet' });
}

export function recordHold(
  services: Services,
  event: Required<JournalEvent>,
  portions: Portion[],
): Promise<void> {
  return recordMove(services, event, ['available', 'held'], portions);
}

export function recordHoldEnd(
  services: Services,
  event: Required<JournalEvent>,
  to: 'spent' | 'available',
): Promise<void> {
  return recordMove(services, event, ['held', to]);
}
