import type { Feature } from '#server/platform/feature.ts';
import { digestChat } from './digest.ts';
import { memoryUndo } from './change.ts';

export const memoryFeature: Feature = { undoKinds: [memoryUndo], jobs: [digestChat] };
