import type { Feature } from '#server/platform/feature.ts';
import { personalData } from './personal-data.ts';

export const imagesFeature: Feature = { personalData };
