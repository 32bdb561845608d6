import type { Feature } from '#server/platform/feature.ts';
import { digestChat } from './digest.ts';

export const memoryFeature: Feature = { jobs: [digestChat] };
