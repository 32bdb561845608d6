import { lt, lte } from 'drizzle-orm';
import { notifications } from '#db/schema/base/notifications.ts';
import { undos } from '#db/schema/base/undo.ts';
import { after, day, hour, minute } from '#domain/time.ts';
import { removeFilesJob } from '#server/platform/backup-lock.ts';
import type { Feature } from '#server/platform/feature.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { draftUndo, pruneDrafts } from './drafts/drafts.ts';
import { sweepImages } from './images/sweep.ts';
import { deliverAnnouncement } from './notifications/announcements.ts';
import { personalData } from './personal-data.ts';

const keptMs = 90 * day;

export const sweepUndos: Schedule = {
  name: 'sweep-undos',
  everyMs: minute,
  run: ({ db, clock }) => db.delete(undos).where(lte(undos.expiresAt, clock.now())),
};

export const baseFeature: Feature = {
  jobs: [removeFilesJob, deliverAnnouncement],
  schedules: [
    {
      name: 'prune-notifications',
      everyMs: 6 * hour,
      run: ({ db, clock }) =>
        db.delete(notifications).where(lt(notifications.createdAt, after(clock.now(), -keptMs))),
    },
    sweepImages,
    sweepUndos,
    pruneDrafts,
  ],
  undoKinds: [draftUndo],
  personalData,
};
