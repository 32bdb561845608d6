import type { CreationInput } from '#domain/characters/creation.ts';
import { AppError } from '#server/platform/errors.ts';
import { isMinor } from './age.ts';
import { isRomantic } from './rules/romance.ts';
import { assertTextAllowed } from './text.ts';

/** Run before anything is reserved or any provider is called. */
export function assertCreationAllowed(input: CreationInput): void {
  const involvesMinor = isMinor(input.age);
  const written = [
    input.relationshipDetail,
    input.occupation,
    input.backgroundStory,
    input.speechPersonality,
    input.overallImpression,
    ...input.additionalTraits,
    ...input.quirks,
    ...input.speechExamples,
  ];
  assertTextAllowed([input.name, ...written].join('\n'), { involvesMinor });
  if (!involvesMinor) return;

  if (input.relationship === 'lover' || written.some(isRomantic)) {
    throw new AppError('safety.minorRomance');
  }
  if (input.personality === 'trpg' && (input.trpgData?.behaviorTraits?.romance ?? 0) > 0) {
    throw new AppError('safety.minorRomanceTrait');
  }
}
