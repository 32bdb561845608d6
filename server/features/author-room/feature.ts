import type { Feature } from '#server/platform/feature.ts';
import { personalData } from './personal-data.ts';
import { messageUndo } from './room.ts';

export const authorRoomFeature: Feature = { undoKinds: [messageUndo], personalData };
