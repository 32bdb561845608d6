import { sql } from 'drizzle-orm';
import type { AuditCheck } from '#server/platform/audit.ts';

export const statementChecks: AuditCheck[] = [
  {
    name: "Every statement is the sum of its author's rows in that month",
    faults: sql`
      select format('the statement of %s for %s does not equal its rows', author_id, month) as fault
      from statements t
      full join (
        select author_id, month, array[count(*), sum(original_amount), sum(platform_fee), sum(author_revenue)] as sums
        from settlements where month is not null group by author_id, month
      ) r using (author_id, month)
      where r.sums is distinct from array[t.row_count, t.original_amount, t.platform_fee, t.author_revenue]`,
  },
  {
    name: 'A balance below zero is carried into the next statement, once',
    faults: sql`
      select format('statement %s carries in %s, and the one before left %s', id, carried_in, left_over) as fault
      from (
        select id, carried_in,
          least(lag(author_revenue + carried_in, 1, 0::bigint) over (partition by author_id order by month), 0) as left_over
        from statements
      ) t where carried_in <> left_over`,
  },
  {
    name: 'Every statement withholds the right tax, and pays the rest',
    faults: sql`
      select format('statement %s has the wrong tax, net amount or state', id) as fault
      from statements, lateral (select greatest(author_revenue + carried_in, 0) as payable) balance
      where income_tax <> payable * 3 / 1000 * 10 or local_tax <> income_tax / 100 * 10
        or net_amount <> payable - income_tax - local_tax or (state = 'carried') <> (payable = 0)`,
  },
  {
    name: 'A row is paid exactly when the statement that covers it is',
    faults: sql`
      select format('the %s rows of %s in %s disagree with their statement', r.status, r.author_id, r.month) as fault
      from (select distinct author_id, month, status from settlements where month is not null) r
      left join lateral (
        select state from statements t
        where t.author_id = r.author_id and t.month >= r.month and t.state <> 'carried' order by t.month limit 1
      ) covering on true
      where (r.status = 'paid') <> coalesce(covering.state = 'paid', false)`,
  },
  {
    name: 'What a deleted author is due can still be sent, or is on record as waived',
    faults: sql`
      select format('statement %s is due to a deleted author', t.id) as fault
      from statements t join users u on u.id = t.author_id and u.status = 'deleted'
      where t.state = 'due'
        and exists (select from waivers where author_id = u.id) = exists (select from payout_accounts where user_id = u.id)`,
  },
  {
    name: 'Every closing and every transfer is in the audit log, once',
    faults: sql`
      select format('%s of %s happened %s times, and is logged %s times', action, target, (done.action is not null)::int, coalesce(times, 0)) as fault
      from (
        select 'settlements.close' as action, month as target from closed_months
        union all select 'settlements.pay', id::text from statements where state = 'paid'
      ) done
      full join (
        select action, target, count(*) as times from admin_log
        where action in ('settlements.close', 'settlements.pay') group by action, target
      ) logged using (action, target)
      where done.action is null or times is distinct from 1`,
  },
];
