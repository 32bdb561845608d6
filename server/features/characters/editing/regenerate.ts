import { z } from 'zod';
import { characterProposals } from '#db/schema/characters/characters.ts';
import type { CreationInput } from '#domain/characters/creation.ts';
import type { CharacterSheet } from '#domain/characters/sheet.ts';
import { defineGeneration } from '#server/features/ai/index.ts';
import { makeSheetSafe } from '#server/features/base/index.ts';
import { payment, type Priced } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { findEditable } from '../change.ts';
import { characterId, type Character } from '../character.ts';
import { sheetCall, writeSheet } from '../creation/write-sheet.ts';
import { freeUseOf, generationKinds, startWork } from './start.ts';

export const regenerateInput = payment.extend({ id: characterId });

export function settingsPrice(character: Character): Priced {
  const isTrpg = character.sheet.personality.primary === 'trpg';
  return {
    entryPoint: isTrpg ? 'character-regenerate-trpg' : 'character-regenerate-normal',
    free: freeUseOf(character, 'settings'),
  };
}

/** What the user wrote in the wizard, as they have edited it since. An import's story counts as theirs. */
function briefOf({ name, age, gender, sheet, brief }: Character): CreationInput {
  const { personality, background, speech, relationships, appearance } = sheet;
  const stillThere = (written: string[] | undefined, current: string[]): string[] =>
    current.filter((item) => written?.includes(item));
  return {
    ...{ name, age, gender },
    personality: personality.primary === 'custom' ? 'trpg' : personality.primary,
    secondaryPersonality: personality.secondary ?? undefined,
    trpgData: personality.trpgData ?? undefined,
    relationship: relationships.type,
    relationshipDetail: brief?.relationshipDetail ? relationships.withUser : '',
    additionalTraits: stillThere(brief?.additionalTraits, personality.traits),
    quirks: stillThere(brief?.quirks, personality.quirks),
    speechPersonality: brief?.speechPersonality ? speech.style : '',
    speechExamples: stillThere(brief?.speechExamples, speech.examples),
    occupation: brief?.occupation ? background.occupation : '',
    backgroundStory: !brief || brief.backgroundStory ? background.story : '',
    overallImpression: appearance.description,
  };
}

/** The looks stay, since the portrait shows them, and so do the type and sliders that the user chose. */
export function mergeProposal({ age, sheet }: Character, proposed: CharacterSheet): CharacterSheet {
  const { primary, secondary, trpgData } = sheet.personality;
  const personality = { ...proposed.personality, primary, secondary, trpgData };
  return makeSheetSafe(age, { ...proposed, personality, appearance: sheet.appearance });
}

export const settingsGeneration = defineGeneration<{ id: string }, CharacterSheet>({
  kind: generationKinds.settings,
  describe: async (ctx, { id }) => ({ title: (await findEditable(ctx, id)).name, url: `/characters/${id}` }),
  subjectOf: ({ id }) => id,
  workload: () => [sheetCall],
  async produce(ctx, { id }, progress) {
    const character = await findEditable(ctx, id);
    return writeSheet(
      { ...ctx, locale: character.locale },
      settingsPrice(character).entryPoint,
      briefOf(character),
      progress,
    );
  },
  async save(ctx, { id }, sheet) {
    const { name } = await findEditable(ctx, id, { lock: true });
    await ctx.db.insert(characterProposals).values({ characterId: id, kind: 'settings', sheet });
    return { id, title: name, url: `/characters/${id}` };
  },
});

export function regenerateSettings(
  ctx: UserContext,
  { id, ...paying }: z.output<typeof regenerateInput>,
): Promise<{ generationId: string }> {
  return startWork(ctx, { id }, paying, {
    kind: 'settings',
    generation: settingsGeneration,
    price: settingsPrice,
  });
}
