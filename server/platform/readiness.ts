import { sql } from 'drizzle-orm';
import { second } from '#domain/time.ts';
import type { Services } from './context.ts';
import { within } from './deadline.ts';

export function databaseAnswers({ db }: Services): Promise<boolean> {
  return within(2 * second, db.execute(sql`select 1`)).then(
    () => true,
    () => false,
  );
}

export async function diskIsFull({ files }: Services): Promise<boolean> {
  return (await files.hasRoom?.().catch(() => undefined)) === false;
}
