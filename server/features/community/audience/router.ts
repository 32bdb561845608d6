import { z } from 'zod';
import { muteLevels } from '#domain/accounts/ties.ts';
import { id, line } from '#domain/schemas.ts';
import { setMuted } from '#server/features/accounts/index.ts';
import { characterId, likeCharacter } from '#server/features/characters/index.ts';
import { pageOf } from '#server/platform/paging.ts';
import { procedure, publicProcedure, router } from '#server/platform/trpc.ts';
import {
  audienceOf,
  characterAudience,
  creatorPage,
  follow,
  followInput,
  getCreator,
  listForSitemap,
} from './creator.ts';
import { listTies, tie, tiesInput } from './ties.ts';

export const audienceRouter = router({
  creator: publicProcedure
    .meta({ description: 'Gives the page of a member who has public characters or novels.' })
    .input(z.object({ username: line({ max: 40 }) }))
    .output(creatorPage)
    .query(({ ctx, input }) => getCreator(ctx, input.username)),

  sitemap: publicProcedure.output(z.array(z.string())).query(({ ctx }) => listForSitemap(ctx)),

  character: publicProcedure
    .meta({ description: "Gives a character's counts of likes and comments, and its creator." })
    .input(z.object({ characterId }))
    .output(characterAudience)
    .query(({ ctx, input }) => audienceOf(ctx, input.characterId)),

  like: procedure
    .meta({ description: 'Likes a character, or takes that back.' })
    .input(z.object({ characterId, liked: z.boolean() }))
    .output(z.void())
    .mutation(({ ctx, input }) => likeCharacter(ctx, input.characterId, input.liked)),

  follow: procedure
    .meta({ description: 'Follows a creator, or stops.' })
    .input(followInput)
    .output(z.void())
    .mutation(({ ctx, input }) => follow(ctx, input)),

  mute: procedure
    .meta({ description: 'Mutes or blocks a member, or undoes that.' })
    .input(z.object({ memberId: id, level: z.enum(muteLevels) }))
    .output(z.void())
    .mutation(({ ctx, input }) => setMuted(ctx, input.memberId, input.level)),

  ties: procedure
    .meta({ description: 'Lists whom you follow, or whom you have muted or blocked.' })
    .input(tiesInput)
    .output(pageOf(tie))
    .query(({ ctx, input }) => listTies(ctx, input)),
});
