import type { Placeholder } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { prepared, type Preparable, type Slots, type Values } from '#db/prepared.ts';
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

/** A prepared query that holds those rules. It is built once for each kind of reader. */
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
  return (ctx, values, shape) => {
    const { db, user, clock } = ctx;
    return run(db, { ...values, readerId: user?.id ?? null, readerNow: clock.now().toISOString() }, [
      user && rightsOf(user),
      adultAccess(ctx),
      shape,
    ]);
  };
}
