import type { Placeholder } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { prepared, type Preparable, type Slots, type Values } from '#db/prepared.ts';
import { inTransaction } from '#db/transactions.ts';
import type { Rights } from '#domain/roles.ts';
import { rightsOf, type Asker } from '#server/platform/asker.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import { adultAccess, type AdultAccess } from '../policy.ts';

/** All that the rules for reading ask about the viewer. */
export interface Reader {
  user: Asker | null;
  adult: AdultAccess;
  /** As ISO text. */
  now: string | Placeholder;
}

export function readerOf(ctx: ViewerContext): Reader {
  return { user: ctx.user, adult: adultAccess(ctx), now: ctx.clock.now().toISOString() };
}

/**
 * A prepared query that holds those rules. It is built once for each kind of reader. The parts of a page each ask for
 * the same novel or episode, and share one answer.
 */
export function preparedForReader<Name extends string, Result, Shape = void>(
  build: (db: Db, slots: Slots<Name>, reader: Reader, shape: Shape) => Preparable<Result>,
): (ctx: ViewerContext, values: Values<Name>, shape: Shape) => Promise<Result> {
  const run = prepared(
    (
      db,
      slots: Slots<Name | 'readerId' | 'readerNow'>,
      [rights, adult, shape]: [Rights | null, AdultAccess, Shape],
    ) =>
      build(
        db,
        slots,
        { user: rights && { ...rights, id: slots.readerId }, adult, now: slots.readerNow },
        shape,
      ),
  );
  const answersFor = new WeakMap<object, Map<string, Promise<Result>>>();
  return (ctx, values, shape) => {
    const { db, user, clock } = ctx;
    const read = (): Promise<Result> =>
      run(db, { readerId: user?.id ?? null, readerNow: clock.now().toISOString(), ...values }, [
        user && rightsOf(user),
        adultAccess(ctx),
        shape,
      ]);
    if (!ctx.pageLoad || inTransaction()) return read();
    const answers = answersFor.get(ctx.pageLoad) ?? new Map<string, Promise<Result>>();
    const key = JSON.stringify([user?.id, values, shape]);
    const answer = answers.get(key) ?? read();
    answersFor.set(ctx.pageLoad, answers.set(key, answer));
    return answer;
  };
}
