import type { Feature } from '#server/platform/feature.ts';
import { personalData } from './personal-data.ts';

export const adminLogFeature: Feature = { personalData };
