import type { Removal } from '#domain/failure.ts';
import type { Locale } from '#domain/locale.ts';
import { defineTopic } from '#server/platform/topics.ts';

/** Announced after the row is written, with it held. */
export const characterChanged = defineTopic<{ characterId: string; change: 'deleted' }>();

/** The same. A listener adds whatever it removes to `removals`, for the owner to agree to. */
export const becameMinor = defineTopic<{ characterId: string; locale: Locale; removals: Removal[] }>();
