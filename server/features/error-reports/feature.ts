import type { Feature } from '#server/platform/feature.ts';
import { screenshotAudience } from './reports.ts';

export const errorReportsFeature: Feature = { imageScopes: { reports: screenshotAudience } };
