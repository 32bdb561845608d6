import type { Feature } from '#server/platform/feature.ts';
import { pruneSessions } from './sessions.ts';

export const accountsFeature: Feature = { schedules: [pruneSessions] };
