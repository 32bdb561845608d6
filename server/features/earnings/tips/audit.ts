import { sql } from 'drizzle-orm';
import type { AuditCheck } from '#server/platform/audit.ts';

export const tipChecks: AuditCheck[] = [
  {
    name: "Every tip is one captured hold of someone else's bought cash, and is marked refunded exactly when that went back",
    faults: sql`
      select format('tip %s disagrees with the ledger', id) as fault
      from tips t full join (select * from holds where entry_point = 'tip' and state = 'captured') h using (id)
      where (t.user_id = h.user_id and t.user_id <> t.author_id and t.amount = h.amount and h.asset = 'cash'
        and (t.refunded_at is not null) = exists (select from journal j where j.hold_id = h.id and j.kind = 'refund')
        and not exists (select from journal j join entries x on x.journal_id = j.id join lots l on l.id = x.lot_id
          where j.hold_id = h.id and l.source = 'given')) is not true`,
  },
  {
    name: 'Every tip has a settlement row for the won that were paid, and earns nothing once it is refunded',
    faults: sql`
      select format('the settlement rows of tip %s disagree with it', t.id) as fault
      from tips t
      left join settlements s on s.tip_id = t.id and s.kind = 'sale'
      cross join lateral (
        select coalesce(sum(x.amount::bigint * l.paid_won / l.amount), 0) as won
        from journal j join entries x on x.journal_id = j.id and x.account = 'held' join lots l on l.id = x.lot_id
        where j.hold_id = t.id and j.kind = 'hold'
      ) paid
      cross join lateral (
        select array[coalesce(sum(cash_amount), 0), coalesce(sum(author_revenue), 0)] as sums
        from settlements where tip_id = t.id and status <> 'cancelled'
      ) standing
      where (s.source = 'tip' and s.author_id = t.author_id and s.original_amount = paid.won
        and s.author_revenue = s.original_amount * s.share_percent / 100
        and standing.sums = case when t.refunded_at is null then array[t.amount, s.author_revenue] else array[0, 0] end::bigint[]) is not true`,
  },
];
