import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { royaltyTurns } from '#db/schema/earnings/royalties.ts';
import { after, dayOf, minute } from '#domain/time.ts';
import { wonPaidFor, type Hold } from '#server/features/billing/index.ts';
import type { AuditCheck } from '#server/platform/audit.ts';
import type { Services } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { readSetting } from '#server/platform/site-settings.ts';
import { lockSettlements } from '../sales/settlements.ts';
import { royaltyRates } from './rates.ts';

export type Earner = { payeeId: string } & ({ characterId: string } | { novelId: string });

/** Call it in the transaction that takes a reply's price. */
export async function recordRoyalty(services: Services, hold: Hold, earner: Earner): Promise<void> {
  const { db, clock } = services;
  const won = await wonPaidFor(services, hold.id);
  if (won === 0) return;
  const { creator, author } = await readSetting(services, royaltyRates);
  const [source, percent] =
    'novelId' in earner ? (['cast', author] as const) : (['character', creator] as const);
  if (percent === 0) return;
  const turn = { holdId: hold.id, cash: hold.amount, won, source, percent };
  await db.insert(royaltyTurns).values({ ...turn, ...earner, day: clock.today(), createdAt: clock.now() });
}

/** For a reply whose price has gone back. It comes off today's sum, since an earlier day's never changes. */
export async function takeBackRoyalty({ db, clock }: Services, holdId: string): Promise<void> {
  const [turn] = await db
    .select()
    .from(royaltyTurns)
    .where(and(eq(royaltyTurns.holdId, holdId), eq(royaltyTurns.isRefund, false)));
  if (!turn) return;
  const refund = { isRefund: true, cash: -turn.cash, won: -turn.won, settlementId: null };
  await db
    .insert(royaltyTurns)
    .values({ ...turn, ...refund, day: clock.today(), createdAt: clock.now() })
    .onConflictDoNothing();
}

/** What a day's turns with one character or cast earn. It is rounded down once, so that small turns add up. */
const revenue = sql`(sum(won::bigint * percent)::bigint / 100)::int`;

/** One row for each day and work whose turns are not in a settlement row yet. */
export function unsummed(payeeId: string): SQL {
  return sql`select day, character_id, novel_id, ${revenue} as revenue from ${royaltyTurns}
    where ${and(eq(royaltyTurns.payeeId, payeeId), isNull(royaltyTurns.settlementId))}
    group by day, character_id, novel_id`;
}

/** A turn that was paid just before midnight has committed by then. */
const graceMs = 5 * minute;

/** Sums each day that is over into one settlement row for a character or a cast. For one payee, it takes today too. */
export function sumRoyalties(services: Services, payeeId?: string): Promise<void> {
  const { db, clock, config } = services;
  const now = clock.now();
  const due = payeeId
    ? sql`payee_id = ${payeeId}`
    : sql`day < ${dayOf(after(now, -graceMs), config.timeZone)}`;
  return db.transaction(async () => {
    await lockSettlements(services);
    // One statement sees one set of turns, so none is marked without being counted.
    await db.execute(sql`
      with sums as materialized (
        select gen_random_uuid() as id, payee_id, source, character_id, novel_id, day,
          sum(cash) as cash, sum(won) as won, ${revenue} as revenue,
          (array_agg(percent order by created_at desc))[1] as percent, max(created_at) as at
        from royalty_turns where settlement_id is null and ${due}
        group by payee_id, source, character_id, novel_id, day
      ), marked as (
        update royalty_turns t set settlement_id = s.id from sums s
        where t.settlement_id is null and (t.payee_id, t.day, coalesce(t.character_id, t.novel_id))
          = (s.payee_id, s.day, coalesce(s.character_id, s.novel_id))
      )
      insert into settlements (id, source, kind, author_id, character_id, character_name, novel_id, novel_title, episode_title,
        cash_amount, original_amount, share_percent, platform_fee, author_revenue, author_plan_tier, status,
        purchased_at, created_at, updated_at)
      select s.id, s.source, case when s.won < 0 then 'reversal' else 'sale' end, s.payee_id, s.character_id,
        coalesce(c.name, ''), s.novel_id, coalesce(n.title, ''), '',
        s.cash, s.won, s.percent, s.won - s.revenue, s.revenue, u.plan_tier, 'pending',
        s.at, s.at, ${now.toISOString()}::timestamptz
      from sums s join users u on u.id = s.payee_id
      left join characters c on c.id = s.character_id left join novels n on n.id = s.novel_id`);
  });
}

export const sumRoyaltyDays: Schedule = {
  name: 'sum-royalties',
  everyMs: 30 * minute,
  run: (services) => sumRoyalties(services),
};

export const royaltyChecks: AuditCheck[] = [
  {
    name: "Every royalty is on the won that someone else paid for a turn, and is taken back exactly with the turn's price",
    faults: sql`
      select format('the royalty on hold %s disagrees with the ledger', t.hold_id) as fault
      from royalty_turns t join holds h on h.id = t.hold_id
      left join royalty_turns back on back.hold_id = t.hold_id and back.is_refund
      cross join lateral (
        select coalesce(sum(x.amount::bigint * l.paid_won / l.amount), 0) as won
        from journal j join entries x on x.journal_id = j.id and x.account = 'held' join lots l on l.id = x.lot_id
        where j.hold_id = t.hold_id and j.kind = 'hold'
      ) paid
      where not t.is_refund and (
        h.state = 'captured' and h.entry_point = 'chat-turn' and h.user_id <> t.payee_id and t.won = paid.won
        and coalesce(-back.won, 0) = case when exists (select from journal j where j.hold_id = h.id and j.kind = 'refund') then t.won else 0 end
      ) is not true`,
  },
  {
    name: "Every royalty row is the sum of its day's turns",
    faults: sql`
      select format('settlement row %s does not equal its turns', s.id) as fault
      from settlements s
      left join (
        select settlement_id, array[sum(cash), sum(won), ${revenue}] as sums from royalty_turns group by settlement_id
      ) t on t.settlement_id = s.id
      where s.source in ('character', 'cast')
        and t.sums is distinct from array[s.cash_amount, s.original_amount, s.author_revenue]::bigint[]`,
  },
];
