import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { characterImages, characterProposals } from '#db/schema/characters/characters.ts';
import { imagePath } from '#domain/base/images.ts';
import { characterSheet, replyStyle } from '#domain/characters/sheet.ts';
import { generationStatus, unfinishedOn } from '#server/features/ai/index.ts';
import { quote, quoteOutput } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { findEditable } from '../change.ts';
import { portraitOf } from '../character.ts';
import { imagePrice } from '../portraits/draw.ts';
import { expressionsOf, expressionsView } from '../portraits/expressions.ts';
import { loggedImage, roomOf, toLoggedImage } from '../portraits/room.ts';
import { mergeProposal, settingsPrice } from './regenerate.ts';
import { generationKinds } from './start.ts';

/** What the editor of a character needs besides its profile. */
export const workshop = z.object({
  id: z.string(),
  name: z.string(),
  portrait: z.string().nullable(),
  isPortraitConfirmed: z.boolean(),
  isOwedPortrait: z.boolean(),
  isSaved: z.boolean(),
  secret: z.string(),
  replyStyle,
  room: z.array(loggedImage),
  expressions: expressionsView,
  quotes: z.object({ settings: quoteOutput, edit: quoteOutput, regions: quoteOutput, redraw: quoteOutput }),
  /** Results that wait for `choose`. */
  proposed: z.object({ settings: characterSheet.nullable(), image: z.string().nullable() }),
  /** The caller's work that is running, or has failed and not been dismissed. */
  work: z.object({ settings: generationStatus.nullable(), image: generationStatus.nullable() }),
});

export async function openWorkshop(ctx: UserContext, id: string): Promise<z.input<typeof workshop>> {
  const character = await findEditable(ctx, id);
  const { name, isPortraitConfirmed, isOwedPortrait, isSaved } = character;
  // Before the proposals: work that ends in between is then seen twice, rather than not at all.
  const work = {
    settings: await unfinishedOn(ctx, id, generationKinds.settings),
    image: await unfinishedOn(ctx, id, generationKinds.image),
  };
  const proposals = await ctx.db
    .select({
      sheet: characterProposals.sheet,
      hasNewLooks: characterProposals.hasNewLooks,
      hash: characterImages.hash,
    })
    .from(characterProposals)
    .leftJoin(characterImages, eq(characterImages.id, characterProposals.imageId))
    .where(eq(characterProposals.characterId, id));
  const settings = proposals.find((proposal) => proposal.sheet);
  return {
    ...{ id, name, isPortraitConfirmed, isOwedPortrait, isSaved, work },
    secret: character.secret,
    replyStyle: character.replyStyle,
    portrait: portraitOf(character),
    room: (await roomOf(ctx, id)).map((image) => toLoggedImage(image, character)),
    expressions: expressionsOf(character),
    quotes: {
      settings: await quote(ctx, settingsPrice(character)),
      edit: await quote(ctx, imagePrice(character, 'edit', false)),
      regions: await quote(ctx, imagePrice(character, 'edit', true)),
      redraw: await quote(ctx, imagePrice(character, 'redraw', false)),
    },
    proposed: {
      settings: settings?.sheet ? mergeProposal(character, settings.sheet, settings.hasNewLooks) : null,
      image: imagePath('characters', proposals.find((proposal) => proposal.hash)?.hash ?? null),
    },
  };
}
