import { z } from 'zod';
import { aiLimits, illustrationUses } from '#domain/novels/ai-writing.ts';
import { documentText } from '#domain/novels/document.ts';
import { id, text } from '#domain/schemas.ts';
import { ageOf } from '#server/features/accounts/index.ts';
import { assertPictureWishAllowed, type Story } from '#server/features/base/index.ts';
import { castOf, type CastMember } from '#server/features/characters/index.ts';
import { assertRoomForImage, draftOf, ownEpisode, type Novel } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

export const orderInput = z.object({
  novelId: id,
  use: z.enum(illustrationUses),
  characterIds: z
    .array(id)
    .min(1, 'illustrations.castSize')
    .max(aiLimits.illustrationCast, 'illustrations.castSize'),
  /** The episode that the scene is taken from. */
  episodeId: z.uuid('illustrations.noEpisode'),
  wish: text({ max: aiLimits.illustrationWish }).default(''),
});
export type Order = z.output<typeof orderInput>;

export function kindOf(use: Order['use']): string {
  return `illustration-${use}`;
}

export interface Subject {
  novel: Novel;
  members: CastMember[];
  episodeText: string;
  story: Story;
}

/** Looks up and checks what an order names: once before the price is asked, and again when the job runs. */
export async function subjectOf(ctx: UserContext, order: Order): Promise<Subject> {
  const { novel } = await ownEpisode(ctx, order.episodeId);
  if (novel.id !== order.novelId) throw new AppError('novels.episodeNotFound', { status: 404 });
  const episodeText = documentText((await draftOf(ctx, order.episodeId)).document).trim();
  if (episodeText === '') throw new AppError('illustrations.noEpisode', { field: 'episodeId' });

  const cast = (await castOf(ctx, novel.id)).members;
  const members = cast.filter((member) => order.characterIds.includes(member.id));
  if (members.length < new Set(order.characterIds).size)
    throw new AppError('aiEpisodes.notInCast', { field: 'characterIds' });
  const story = { authorAge: ageOf(ctx, ctx.user), present: members, cast };
  assertPictureWishAllowed('wish', order.wish, story);
  await assertRoomForImage(ctx, novel.id);
  return { novel, members, episodeText, story };
}
