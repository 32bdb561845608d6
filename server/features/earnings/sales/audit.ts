import { sql } from 'drizzle-orm';
import type { AuditCheck } from '#server/platform/audit.ts';

export const saleChecks: AuditCheck[] = [
  {
    name: 'Every episode purchase is one captured hold, of its buyer and for its price',
    faults: sql`
      select format('purchase %s and hold %s do not match', coalesce(p.id::text, 'none'), coalesce(h.id::text, 'none')) as fault
      from purchases p
      full join (select * from holds where entry_point = 'episode-purchase' and state = 'captured' and asset <> 'free') h on h.id = p.hold_id
      where (p.user_id = h.user_id and p.price = h.amount and h.asset = 'cash') is not true`,
  },
  {
    name: 'Every pass is one free use on the ledger, and was not used before the last one was back',
    faults: sql`
      select format('pass %s and hold %s do not match, or it came too soon', coalesce(p.hold_id::text, 'none'), coalesce(h.id::text, 'none')) as fault
      from (select *, lag(back_at) over (partition by user_id, novel_id order by used_at) as due_at from used_passes) p
      full join (select * from holds where entry_point = 'episode-purchase' and state = 'captured' and asset = 'free') h on h.id = p.hold_id
      where (p.user_id = h.user_id and p.used_at >= coalesce(p.due_at, p.used_at)) is not true`,
  },
  {
    name: 'An episode purchase is marked refunded exactly when its cash went back',
    faults: sql`
      select format('purchase %s disagrees with the ledger about its refund', p.id) as fault
      from purchases p
      where (p.refunded_at is not null) <> exists (select from journal j where j.hold_id = p.hold_id and j.kind = 'refund')`,
  },
  {
    name: "Every sale of an author's episode has a settlement row for the won that were paid",
    faults: sql`
      select format('purchase %s was paid with %s won, and its settlement row has %s', p.id, paid.won, coalesce(s.original_amount::text, 'none')) as fault
      from purchases p
      join episodes e on e.id = p.episode_id
      join novels n on n.id = e.novel_id and n.author_id is not null
      left join settlements s on s.purchase_id = p.id and s.kind = 'sale'
      cross join lateral (
        select coalesce(sum(x.amount::bigint * l.paid_won / l.amount), 0) as won
        from journal j join entries x on x.journal_id = j.id and x.account = 'held' join lots l on l.id = x.lot_id
        where j.hold_id = p.hold_id and j.kind = 'hold'
      ) paid
      where (s.original_amount - s.mock_amount = paid.won and s.cash_amount = p.price and s.author_id = n.author_id
        and s.author_revenue = s.original_amount * s.share_percent / 100) is not true`,
  },
  {
    name: 'A refunded sale earns its author nothing, and any other earns in full',
    faults: sql`
      select format('the settlement rows of purchase %s disagree with it about a refund', p.id) as fault
      from purchases p join settlements s on s.purchase_id = p.id
      group by p.id
      having coalesce(sum(s.cash_amount) filter (where s.status <> 'cancelled'), 0) <> case when p.refunded_at is null then p.price else 0 end
        or (p.refunded_at is not null and coalesce(sum(s.author_revenue) filter (where s.status <> 'cancelled'), 0) <> 0)`,
  },
];
