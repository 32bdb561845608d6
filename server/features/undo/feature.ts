import { eq, lte } from 'drizzle-orm';
import { undos } from '#db/schema/undo.ts';
import { minute } from '#domain/time.ts';
import type { Feature } from '#server/platform/feature.ts';
import type { Schedule } from '#server/platform/schedules.ts';

export const sweepUndos: Schedule = {
  name: 'sweep-undos',
  everyMs: minute,
  run: ({ db, clock }) => db.delete(undos).where(lte(undos.expiresAt, clock.now())),
};

export const undoFeature: Feature = {
  schedules: [sweepUndos],
  personalData: {
    async erase({ db, user }) {
      await db.delete(undos).where(eq(undos.userId, user.id));
    },
  },
};
