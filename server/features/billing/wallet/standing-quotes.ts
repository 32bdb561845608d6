import { and, eq } from 'drizzle-orm';
import { standingQuotes } from '#db/schema/billing/wallet.ts';
import type { EntryPoint, Quote } from '#domain/money.ts';
import type { UserContext } from '#server/platform/context.ts';

export async function isStanding({ db, user }: UserContext, { entryPoint, token }: Quote): Promise<boolean> {
  const mine = and(eq(standingQuotes.userId, user.id), eq(standingQuotes.entryPoint, entryPoint));
  return (await db.$count(standingQuotes, and(mine, eq(standingQuotes.token, token)))) > 0;
}

export async function keepStanding({ db, user }: UserContext, { entryPoint, token }: Quote): Promise<void> {
  await db.insert(standingQuotes).values({ userId: user.id, entryPoint, token }).onConflictDoNothing();
}

export async function listStanding({ db, user }: UserContext): Promise<EntryPoint[]> {
  const rows = await db
    .selectDistinct({ entryPoint: standingQuotes.entryPoint })
    .from(standingQuotes)
    .where(eq(standingQuotes.userId, user.id));
  return rows.map((row) => row.entryPoint);
}

export async function askAgain({ db, user }: UserContext, entryPoint: EntryPoint): Promise<void> {
  await db
    .delete(standingQuotes)
    .where(and(eq(standingQuotes.userId, user.id), eq(standingQuotes.entryPoint, entryPoint)));
}
