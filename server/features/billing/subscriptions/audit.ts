import { sql } from 'drizzle-orm';
import type { AuditCheck } from '#server/platform/audit.ts';

export const subscriptionChecks: AuditCheck[] = [
  {
    name: "Every subscriber's plan follows their subscription",
    faults: sql`
      select format('user %s is on %s, and their %s subscription is %s', u.id, u.plan_tier, s.tier, s.state) as fault
      from subscriptions s join users u on u.id = s.user_id
      where u.plan_tier <> case when s.state in ('active', 'pastDue') then s.tier else 'free' end`,
  },
  {
    name: 'Every active subscription has one payment for its month',
    faults: sql`
      select format('user %s has %s payments for the month to %s', s.user_id, count(o.id), s.period_end) as fault
      from subscriptions s
      left join orders o on o.user_id = s.user_id and o.state = 'paid' and o.kind <> 'upgrade' and o.period_start = s.period_start
      where s.state = 'active' group by s.user_id having count(o.id) <> 1`,
  },
];
