import { z } from 'zod';
import { accountLimits } from '#domain/accounts/limits.ts';
import { megabyte } from '#domain/bodies.ts';
import { procedure, router, takesFile } from '#server/platform/trpc.ts';
import { photoInput, setPhoto } from './photo.ts';
import { profile, profileInput, profileOf, updateProfile } from './profile.ts';

export const profilesRouter = router({
  mine: procedure.output(profile).query(({ ctx }) => profileOf(ctx)),

  update: procedure
    .input(profileInput)
    .output(z.void())
    .mutation(({ ctx, input }) => updateProfile(ctx, input)),

  setPhoto: procedure
    .meta(takesFile(accountLimits.photoMegabytes * megabyte))
    .input(photoInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setPhoto(ctx, input)),
});
