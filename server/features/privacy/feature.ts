import type { Feature } from '#server/platform/feature.ts';
import { finishErasures } from './erase.ts';

export const privacyFeature: Feature = { schedules: [finishErasures] };
