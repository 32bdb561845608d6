import type { CreationInput } from '#domain/characters/creation.ts';
import { leavesOf } from '#domain/characters/paths.ts';
import { assertFieldsAllowed } from './editing.ts';

/** Run before anything is reserved or any provider is called. */
export function assertCreationAllowed({
  personality,
  secondaryPersonality,
  appearanceStyle,
  bodyType,
  trpgData,
  ...written
}: CreationInput): void {
  assertFieldsAllowed(written.age, leavesOf(personality === 'trpg' ? { ...written, trpgData } : written));
}
