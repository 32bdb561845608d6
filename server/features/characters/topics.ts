import { defineTopic } from '#server/platform/topics.ts';

/** Announced after the row is written, with it held. */
export const characterChanged = defineTopic<{ characterId: string; change: 'becameMinor' | 'deleted' }>();
