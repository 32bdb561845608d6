import { sql } from 'drizzle-orm';
import type { AuditCheck } from '#server/platform/audit.ts';

export const orderChecks: AuditCheck[] = [
  {
    name: 'Every paid order was delivered, and no unpaid one',
    faults: sql`
      select format('order %s is %s, and was %s', id, state, case when delivered then 'delivered' else 'not delivered' end) as fault
      from (select *, grant_id is not null or period_end is not null as delivered from orders) o
      where delivered <> (state = 'paid' or coalesce(refund_cause in ('buyer', 'admin', 'provider'), false))`,
  },
  {
    name: "Every purchase in the ledger is its own buyer's order",
    faults: sql`
      select format('journal row %s has no order', j.id) as fault
      from journal j left join orders o on o.grant_id = j.id and o.user_id = j.user_id
      where j.kind = 'grant' and j.key like 'grant:order:%' and o.id is null`,
  },
  {
    name: 'Every order granted exactly what it sold',
    faults: sql`
      select format('order %s sold %s %s, and granted %s', id, sum(sold), asset, sum(granted)) as fault
      from (
        select o.id, r->>'asset' as asset, (r->>'amount')::int as sold, 0 as granted
        from orders o, jsonb_array_elements(o.product->'rewards') r where o.grant_id is not null
        union all
        select o.id, l.asset, 0, l.amount from orders o join lots l on l.grant_id = o.grant_id
      ) sides
      group by id, asset having sum(sold) <> sum(granted)`,
  },
  {
    name: 'Every refunded order gave its rewards back, or has its shortfall on record',
    faults: sql`
      select format('order %s is %s, and lot %s was not taken back', o.id, o.state, l.id) as fault
      from orders o join lots l on l.grant_id = o.grant_id join entries e on e.lot_id = l.id
      where o.state in ('refunding', 'refunded') and o.shortfall is null
      group by o.id, l.id
      having l.amount <> coalesce(sum(e.amount) filter (where e.account in ('revoked', 'expired')), 0)`,
  },
  {
    name: 'Nothing stays taken back from an order that was not refunded',
    faults: sql`
      select format('order %s is paid, and part of lot %s is taken back', o.id, l.id) as fault
      from orders o join lots l on l.grant_id = o.grant_id join entries e on e.lot_id = l.id and e.account = 'revoked'
      where o.state = 'paid' and o.refunded_amount = 0
      group by o.id, l.id having sum(e.amount) <> 0`,
  },
  {
    name: 'What mock money bought is marked so, and counts for no won',
    faults: sql`
      select format('lot %s is %s for %s won, which disagrees with its order', l.id, l.source, l.paid_won) as fault
      from lots l left join orders o on o.grant_id = l.grant_id
      where case when o.is_test then l.source = 'bought' or l.paid_won <> 0 else l.source = 'mock' end`,
  },
  {
    name: "Every special package's sold count equals its orders",
    faults: sql`
      select format('special package %s shows %s sold, and has %s orders', s.id, s.sold_count, count(o.id)) as fault
      from special_packages s
      left join orders o on o.product->>'id' = s.id::text and (o.state = 'paid' or o.shortfall is not null)
      group by s.id having s.sold_count <> count(o.id)`,
  },
  {
    name: 'Every coupon is held or used by one order',
    faults: sql`
      select format('order %s is %s, and its coupon is %s', o.id, o.state, c.state) as fault
      from orders o join user_coupons c on c.id = o.user_coupon_id
      where (o.state = 'paid' and (c.state <> 'used' or c.order_id is distinct from o.id))
        or (c.state = 'held' and c.order_id = o.id and o.state <> 'pending')`,
  },
];
