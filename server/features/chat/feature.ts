import type { Feature } from '#server/platform/feature.ts';
import { personalData } from './personal-data.ts';
import { failAbandonedReplies } from './reply/fail.ts';
import { reviewReply } from './review.ts';
import { messageUndo } from './remove.ts';

export const chatFeature: Feature = {
  undoKinds: [messageUndo],
  jobs: [reviewReply],
  schedules: [failAbandonedReplies],
  personalData,
};
