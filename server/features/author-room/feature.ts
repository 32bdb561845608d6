import type { Feature } from '#server/platform/feature.ts';
import { personalData } from './personal-data.ts';

export const authorRoomFeature: Feature = { personalData };
