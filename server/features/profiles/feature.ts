import type { Feature } from '#server/platform/feature.ts';
import { photoAudience } from './photo.ts';

export const profilesFeature: Feature = { imageScopes: { profiles: photoAudience } };
