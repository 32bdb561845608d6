import type { Feature } from '#server/platform/feature.ts';
import { personalData } from './personal-data.ts';
import { screenshotAudience } from './reports.ts';

export const errorReportsFeature: Feature = { imageScopes: { reports: screenshotAudience }, personalData };
