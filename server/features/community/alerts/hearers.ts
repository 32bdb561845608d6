import { gt, sql, type SQL } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { notifications } from '#db/schema/base/notifications.ts';
import { identityLastsMs, lastAdultBirthDate } from '#domain/accounts/identity.ts';
import { after } from '#domain/time.ts';
import type { Services } from '#server/platform/context.ts';

// Conditions on the row of `users` that is to be told.

/** Leaves out someone who has yet to read a recent notice whose subject starts this way. */
export function hasNoFreshNotice({ clock }: Services, subjectStart: string, withinMs: number): SQL {
  return sql`not exists (select from ${notifications}
    where ${notifications.userId} = ${users.id} and ${notifications.readAt} is null
      and ${notifications.createdAt} > ${after(clock.now(), -withinMs).toISOString()}::timestamptz
      and starts_with(${notifications.subject}, ${subjectStart}))`;
}

export function mayReadAdultNovels({ clock }: Services): SQL {
  return sql`(${gt(users.identityVerifiedAt, after(clock.now(), -identityLastsMs))}
    and ${users.birthDate} <= ${lastAdultBirthDate(clock.today())})`;
}
