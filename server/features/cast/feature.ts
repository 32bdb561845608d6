import type { Feature } from '#server/platform/feature.ts';
import { personaAudience } from './audience.ts';

export const castFeature: Feature = { imageScopes: { cast: personaAudience } };
