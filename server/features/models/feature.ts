import type { Feature } from '#server/platform/feature.ts';
import { personalData } from './personal-data.ts';

export const modelsFeature: Feature = { personalData };
