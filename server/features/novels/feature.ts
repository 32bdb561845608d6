import type { Feature } from '#server/platform/feature.ts';
import { coverAudience } from './cover-audience.ts';

export const novelsFeature: Feature = { imageScopes: { covers: coverAudience } };
