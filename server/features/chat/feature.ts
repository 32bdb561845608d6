import type { Feature } from '#server/platform/feature.ts';
import { failAbandonedReplies } from './fail-reply.ts';

export const chatFeature: Feature = { schedules: [failAbandonedReplies] };
