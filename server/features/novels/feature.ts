import type { Feature } from '#server/platform/feature.ts';
import { coverAudience } from './cover-audience.ts';
import { personalData } from './personal-data.ts';

export const novelsFeature: Feature = { imageScopes: { covers: coverAudience }, personalData };
