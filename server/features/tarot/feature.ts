import type { Feature } from '#server/platform/feature.ts';

export const tarotFeature: Feature = {};
