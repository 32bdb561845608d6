import { lt } from 'drizzle-orm';
import { notifications } from '#db/schema/notifications.ts';
import { after, day, hour } from '#domain/time.ts';
import type { Feature } from '#server/platform/feature.ts';
import { deliverAnnouncement } from './announcements.ts';
import { personalData } from './personal-data.ts';

const keptMs = 90 * day;

export const notificationsFeature: Feature = {
  jobs: [deliverAnnouncement],
  schedules: [
    {
      name: 'prune-notifications',
      everyMs: 6 * hour,
      run: ({ db, clock }) =>
        db.delete(notifications).where(lt(notifications.createdAt, after(clock.now(), -keptMs))),
    },
  ],
  personalData,
};
