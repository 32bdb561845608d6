import type { CreationInput } from '#domain/characters/creation.ts';
import type { GeneratedSheet } from '#domain/characters/generated.ts';
import { sheetLimits } from '#domain/characters/limits.ts';
import { characterSheet, type CharacterSheet } from '#domain/characters/sheet.ts';
import { trpgData } from '#domain/characters/trpg.ts';
import type { Attitude, Relationship } from '#domain/characters/vocabulary.ts';
import { makeSheetSafe } from '#server/features/base/index.ts';
import { fitToLimits } from './fit.ts';

function attitudeFor(relationship: Relationship, proposed: Attitude): Attitude {
  if (relationship === 'lover') return 'romantic';
  return relationship === 'family' && proposed === 'romantic' ? 'friendly' : proposed;
}

function withChoices(input: CreationInput, generated: GeneratedSheet): CharacterSheet {
  const sliders = { behaviorTraits: {}, dialogueStyle: {}, stats: {} };
  const given = Object.entries(input.trpgData ?? {}).filter(([, group]) => Boolean(group));
  return {
    ...generated,
    personality: {
      ...generated.personality,
      primary: input.personality,
      secondary: input.secondaryPersonality ?? null,
      trpgData:
        input.personality === 'trpg' ? trpgData.parse({ ...sliders, ...Object.fromEntries(given) }) : null,
    },
    relationships: {
      ...generated.relationships,
      type: input.relationship,
      attitude: attitudeFor(input.relationship, generated.relationships.attitude),
    },
  };
}

function writtenFirst(written: string[], generated: string[], { items }: { items: number }): string[] {
  return [...written, ...generated.filter((item) => !written.includes(item))].slice(0, items);
}

function withUsersWords(input: CreationInput, sheet: CharacterSheet): CharacterSheet {
  const { personality, appearance, background, speech, relationships } = sheet;
  return {
    ...sheet,
    personality: {
      ...personality,
      traits: writtenFirst(input.additionalTraits, personality.traits, sheetLimits.list),
      quirks: writtenFirst(input.quirks, personality.quirks, sheetLimits.list),
    },
    appearance: { ...appearance, description: input.overallImpression || appearance.description },
    background: {
      ...background,
      occupation: input.occupation || background.occupation,
      story: input.backgroundStory || background.story,
    },
    speech: {
      ...speech,
      style: input.speechPersonality || speech.style,
      examples: writtenFirst(input.speechExamples, speech.examples, sheetLimits.examples),
    },
    relationships: { ...relationships, withUser: input.relationshipDetail || relationships.withUser },
  };
}

/** The sheet to store. Whatever the model answered, the user's own words and choices come back unchanged. */
export function composeSheet(input: CreationInput, generated: GeneratedSheet): CharacterSheet {
  // The model's part is made safe alone first, so that a slip of its own never costs the user their words.
  const drafted = makeSheetSafe(input.age, withChoices(input, fitToLimits(generated)));
  return characterSheet.parse(makeSheetSafe(input.age, withUsersWords(input, drafted)));
}
