import { sql } from 'drizzle-orm';
import type { AuditCheck } from '#server/platform/audit.ts';

export const ledgerChecks: AuditCheck[] = [
  {
    name: 'Every journal row sums to zero for each asset',
    faults: sql`
      select format('journal row %s is off by %s %s', journal_id, sum(amount), asset) as fault
      from entries group by journal_id, asset having sum(amount) <> 0`,
  },
  {
    name: "Every lot's remainder equals its entries",
    faults: sql`
      select format('lot %s of user %s shows %s %s, and its entries give %s', l.id, l.user_id, l.remaining, l.asset, coalesce(sum(e.amount), 0)) as fault
      from lots l left join entries e on e.lot_id = l.id and e.account = 'available'
      group by l.id having l.remaining <> coalesce(sum(e.amount), 0)`,
  },
  {
    name: 'Every lot was issued once, for its amount',
    faults: sql`
      select format('lot %s is for %s %s, and %s was issued', l.id, l.amount, l.asset, -coalesce(sum(e.amount), 0)) as fault
      from lots l left join entries e on e.lot_id = l.id and e.account = 'issued'
      group by l.id having l.amount <> -coalesce(sum(e.amount), 0)`,
  },
  {
    name: "Every entry moves its own user's lot, in that lot's asset",
    faults: sql`
      select format('journal row %s moves lot %s', e.journal_id, e.lot_id) as fault
      from entries e join lots l on l.id = e.lot_id join journal j on j.id = e.journal_id
      where l.user_id <> j.user_id or l.asset <> e.asset`,
  },
  {
    name: 'Every hold reserved its price, and then kept, spent or returned all of it',
    faults: sql`
      select format('hold %s is %s for %s %s, with %s held and %s spent', id, state, amount, asset, held, spent) as fault
      from (
        select h.id, h.state, sum(part.amount) as amount, part.asset,
          sum(part.reserved) as reserved, sum(part.held) as held, sum(part.spent) as spent
        from holds h, lateral (
          values (h.asset, h.amount, 0, 0, 0),
            (case h.asset when 'cash' then 'paint' when 'paint' then 'cash' end, h.other_amount, 0, 0, 0)
          union all
          select e.asset, 0,
            case when e.account = 'held' and j.kind = 'hold' then e.amount else 0 end,
            case when e.account = 'held' then e.amount else 0 end,
            case when e.account = 'spent' and j.kind = 'capture' then e.amount else 0 end
          from journal j join entries e on e.journal_id = j.id where j.hold_id = h.id
        ) part(asset, amount, reserved, held, spent)
        group by h.id, part.asset
      ) totals
      where reserved <> amount
        or held <> case state when 'held' then amount else 0 end
        or spent <> case state when 'captured' then amount else 0 end`,
  },
];
