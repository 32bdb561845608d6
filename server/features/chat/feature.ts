import type { Feature } from '#server/platform/feature.ts';
import { personalData } from './personal-data.ts';
import { failAbandonedReplies } from './reply/fail.ts';
import { reviewReply } from './review.ts';

export const chatFeature: Feature = { jobs: [reviewReply], schedules: [failAbandonedReplies], personalData };
