import type { Feature } from '#server/platform/feature.ts';
import { personalData } from './personal-data.ts';
import { sweepImages } from './sweep.ts';

export const imagesFeature: Feature = { schedules: [sweepImages], personalData };
