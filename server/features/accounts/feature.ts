import type { Feature } from '#server/platform/feature.ts';
import { linkMail } from './mail-links.ts';
import { followPlans } from './members.ts';
import { personalData } from './personal-data.ts';
import { pruneSessions } from './sessions.ts';

export const accountsFeature: Feature = {
  jobs: [linkMail],
  schedules: [pruneSessions],
  listeners: [followPlans],
  personalData,
};
