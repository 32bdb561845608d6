import type { Feature } from '#server/platform/feature.ts';
import { storeDailyFigures } from './daily-figures.ts';

export const statisticsFeature: Feature = { schedules: [storeDailyFigures] };
