import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { characterProposals } from '#db/schema/characters/characters.ts';
import { lockUser } from '#db/sql.ts';
import type { CreationInput } from '#domain/characters/creation.ts';
import type { CharacterSheet } from '#domain/characters/sheet.ts';
import { proposalKinds } from '#domain/characters/vocabulary.ts';
import { defineGeneration, repeatOf } from '#server/features/ai/index.ts';
import { makeSheetSafe } from '#server/features/base/index.ts';
import { confirmTotal, payment, quote, type Priced } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { findEditable } from '../change.ts';
import { characterId, type Character } from '../character.ts';
import { sheetCall, writeSheet } from '../creation/write-sheet.ts';
import { assertOrderAllowed, drawInput, drawPortrait, imagePrice } from '../portraits/draw.ts';
import { assertIdle, freeUseOf, generationKinds, startWork } from './start.ts';

export const regenerateInput = payment.extend({
  id: characterId,
  settings: z.boolean().default(true),
  /** The new settings have a new appearance too. */
  appearance: z.boolean().default(false),
  /** Changes the portrait as `request` asks. */
  image: z.boolean().default(false),
  request: drawInput.shape.request,
});

interface Order {
  id: string;
  appearance?: true;
  /** Of the picture that was bought with it. */
  request?: string;
}

export function settingsPrice(character: Character): Priced {
  const isTrpg = character.sheet.personality.primary === 'trpg';
  return {
    entryPoint: isTrpg ? 'character-regenerate-trpg' : 'character-regenerate-normal',
    free: freeUseOf(character, 'settings'),
  };
}

/** What the user wrote in the wizard, as they have edited it since. An import's story counts as theirs. */
function briefOf({ name, age, gender, sheet, brief }: Character, hasNewLooks: boolean): CreationInput {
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
    overallImpression: !hasNewLooks || brief?.overallImpression ? appearance.description : '',
    ...(hasNewLooks && { appearanceStyle: brief?.appearanceStyle, bodyType: brief?.bodyType }),
  };
}

/** The type and sliders that the user chose stay, and so do the looks unless new ones were asked for. */
export function mergeProposal(
  { age, sheet }: Character,
  proposed: CharacterSheet,
  hasNewLooks: boolean,
): CharacterSheet {
  const { primary, secondary, trpgData } = sheet.personality;
  const personality = { ...proposed.personality, primary, secondary, trpgData };
  return makeSheetSafe(age, {
    ...proposed,
    personality,
    appearance: (hasNewLooks ? proposed : sheet).appearance,
  });
}

export const settingsGeneration = defineGeneration<Order, CharacterSheet>({
  kind: generationKinds.settings,
  describe: async (ctx, { id }) => ({ title: (await findEditable(ctx, id)).name, url: `/characters/${id}` }),
  subjectOf: ({ id }) => id,
  workload: () => [sheetCall],
  async produce(ctx, { id, appearance = false }, progress) {
    const character = await findEditable(ctx, id);
    return writeSheet(
      { ...ctx, locale: character.locale },
      settingsPrice(character).entryPoint,
      briefOf(character, appearance),
      progress,
    );
  },
  async save(ctx, { id, appearance }, sheet) {
    const { name } = await findEditable(ctx, id, { lock: true });
    await ctx.db
      .insert(characterProposals)
      .values({ characterId: id, kind: 'settings', sheet, hasNewLooks: appearance });
    return { id, title: name, url: `/characters/${id}` };
  },
});

const settingsWork = {
  kind: 'settings',
  generation: settingsGeneration,
  price(character: Character): Priced {
    if (character.story) throw new AppError('workshop.onlyCharacters', { params: { name: character.name } });
    return settingsPrice(character);
  },
} as const;

/** Settings, the picture or both. Both are confirmed as one total and start together, and then each is paid for if it arrives. */
export function regenerate(
  ctx: UserContext,
  { id, settings, appearance, image, request, ...paying }: z.output<typeof regenerateInput>,
): Promise<{ generationId: string }> {
  const picture = { id, mode: 'edit', request } as const;
  const order: Order = { id, ...(appearance && { appearance }), ...(image && { request }) };
  if (!settings && !image) throw new AppError('profile.nothingChosen');
  if (!settings) return drawPortrait(ctx, { ...picture, ...paying });
  if (!image) return startWork(ctx, order, paying, settingsWork);

  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    const earlier = await repeatOf(ctx, paying.requestId, generationKinds.settings, order);
    if (earlier) return { generationId: earlier };
    const character = await findEditable(ctx, id);
    for (const kind of proposalKinds) await assertIdle(ctx, id, kind);
    await assertOrderAllowed(ctx, character, picture);
    const [forImage, forSettings] = [imagePrice(character, 'edit', false), settingsWork.price(character)];
    await confirmTotal(ctx, [forSettings, forImage], paying.quote);
    await drawPortrait(ctx, {
      ...picture,
      requestId: randomUUID(),
      quote: (await quote(ctx, forImage)).token,
    });
    return startWork(ctx, order, { ...paying, quote: (await quote(ctx, forSettings)).token }, settingsWork);
  });
}
