import type { Feature } from '#server/platform/feature.ts';

export const commentsFeature: Feature = {};
