import type { Feature } from '#server/platform/feature.ts';
import { indexPublished } from './passages.ts';

export const bibleFeature: Feature = { schedules: [indexPublished] };
