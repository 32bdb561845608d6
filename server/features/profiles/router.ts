import { z } from 'zod';
import { procedure, router } from '#server/platform/trpc.ts';
import { photoInput, setPhoto } from './photo.ts';
import { profile, profileInput, profileOf, updateProfile } from './profile.ts';

export const profilesRouter = router({
  mine: procedure.output(profile).query(({ ctx }) => profileOf(ctx)),

  update: procedure
    .input(profileInput)
    .output(z.void())
    .mutation(({ ctx, input }) => updateProfile(ctx, input)),

  setPhoto: procedure
    .input(photoInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setPhoto(ctx, input)),
});
