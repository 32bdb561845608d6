import { z } from 'zod';
import { accountLimits } from '#domain/accounts/limits.ts';
import { id, line } from '#domain/schemas.ts';
import { repeatable } from '#server/platform/once.ts';
import { procedure, publicProcedure, router } from '#server/platform/trpc.ts';
import { apiToken, createToken, listTokens, revokeToken } from './api-tokens.ts';
import { checkAvailability, uniqueFields } from './availability.ts';
import { claimFirstAdmin, isSetupLinkValid } from './first-admin.ts';
import { finishGoogle, googleNewcomer, googleSignUpInput, signUpWithGoogle, startGoogle } from './google.ts';
import { securityProcedures } from './security-router.ts';
import { endSession } from './sessions.ts';
import { attemptSignIn, signIn, signInInput } from './sign-in.ts';
import { joined, signUp, signUpInput } from './sign-up.ts';
import { viewer } from './viewer.ts';

const setupLink = z.object({ token: z.string().max(200) });

export const accountsRouter = router({
  ...securityProcedures,

  checkAvailability: publicProcedure
    .input(z.object({ field: z.enum(uniqueFields), value: z.string().max(1000) }))
    .output(z.object({ available: z.boolean(), message: z.string().nullable() }))
    .query(({ ctx, input }) => checkAvailability(ctx, input)),

  signUp: publicProcedure
    .input(signUpInput)
    .output(joined)
    .mutation(({ ctx, input }) => signUp(ctx, input)),

  signIn: publicProcedure
    .input(signInInput)
    .output(viewer)
    .mutation(({ ctx, input }) => signIn(ctx, input)),

  signOut: publicProcedure.output(z.void()).mutation(({ ctx }) => endSession(ctx, ctx.request)),

  startGoogle: publicProcedure
    .input(z.object({ redirectTo: z.string().max(2000) }))
    .output(z.object({ url: z.string() }))
    .mutation(({ ctx, input }) => startGoogle(ctx, input.redirectTo)),

  finishGoogle: publicProcedure
    .input(z.object({ search: z.string().max(8000) }))
    .output(z.object({ outcome: z.enum(['signedIn', 'linked', 'newcomer']), redirectTo: z.string() }))
    .mutation(({ ctx, input }) => attemptSignIn(ctx, 'google', () => finishGoogle(ctx, input.search))),

  googleNewcomer: publicProcedure
    .output(z.object({ email: z.string(), name: z.string() }))
    .query(({ ctx }) => googleNewcomer(ctx)),

  signUpWithGoogle: publicProcedure
    .input(googleSignUpInput)
    .output(joined)
    .mutation(({ ctx, input }) => signUpWithGoogle(ctx, input)),

  checkSetupLink: publicProcedure
    .input(setupLink)
    .output(z.object({ valid: z.boolean() }))
    .query(async ({ ctx, input }) => ({ valid: await isSetupLinkValid(ctx, input.token) })),

  claimFirstAdmin: procedure
    .input(setupLink)
    .output(z.void())
    .mutation(({ ctx, input }) => claimFirstAdmin(ctx, input.token)),

  listTokens: procedure.output(z.array(apiToken)).query(({ ctx }) => listTokens(ctx)),

  createToken: procedure
    .input(z.object({ name: line(accountLimits.tokenName), ...repeatable }))
    .output(apiToken.extend({ token: z.string() }))
    .mutation(({ ctx, input }) => createToken(ctx, input)),

  revokeToken: procedure
    .input(z.object({ id }))
    .output(z.void())
    .mutation(({ ctx, input }) => revokeToken(ctx, input.id)),
});
