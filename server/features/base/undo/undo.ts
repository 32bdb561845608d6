import { deserialize, serialize } from 'node:v8';
import { and, eq, gt } from 'drizzle-orm';
import { z } from 'zod';
import { undos } from '#db/schema/base/undo.ts';
import { lockUser, only } from '#db/sql.ts';
import { after, minute } from '#domain/time.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { UndoKind } from '#server/platform/feature.ts';

const keptMs = 10 * minute;

/** What a deletion returns. `undo.restore` takes it. */
export const undoable = z.object({ undoId: z.string() });
export type Undoable = z.output<typeof undoable>;

export interface Undo<Saved> extends UndoKind {
  /** Call it in the transaction that deletes. `subjectId` is what `dropUndos` finds it by. */
  offer(ctx: UserContext, subjectId: string, saved: Saved): Promise<Undoable>;
}

/**
 * For a feature's `undoKinds`. `restore` runs in a transaction with the user's lock. It checks rights and limits again,
 * since anything may have changed, and when it refuses, the undo can be tried again.
 */
export function defineUndo<Saved>(
  name: string,
  restore: (ctx: UserContext, saved: Saved) => Promise<void>,
): Undo<Saved> {
  return {
    name,
    restore,
    async offer({ db, user, clock }, subjectId, saved) {
      const row = {
        userId: user.id,
        kind: name,
        subjectId,
        saved: serialize(saved).toString('base64'),
        expiresAt: after(clock.now(), keptMs),
      };
      return only(await db.insert(undos).values(row).returning({ undoId: undos.id }));
    },
  };
}

export function applyUndo(ctx: UserContext, undoId: string): Promise<void> {
  const { db, user, clock, undoKinds } = ctx;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const [undo] = await db
      .delete(undos)
      .where(and(eq(undos.id, undoId), eq(undos.userId, user.id), gt(undos.expiresAt, clock.now())))
      .returning();
    const kind = undoKinds.find(({ name }) => name === undo?.kind);
    if (!undo || !kind) throw new AppError('server.undoGone', { status: 404 });
    await kind.restore(ctx, deserialize(Buffer.from(undo.saved, 'base64')));
  });
}

/** For when the subject is wiped, and nothing should come back into it. */
export async function dropUndos({ db, user }: UserContext, subjectId: string): Promise<void> {
  await db.delete(undos).where(and(eq(undos.userId, user.id), eq(undos.subjectId, subjectId)));
}
