import type { Feature } from '#server/platform/feature.ts';
import { updateStory } from './story.ts';

export const groupsFeature: Feature = { jobs: [updateStory] };
