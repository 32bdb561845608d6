import { z } from 'zod';
import * as fields from '#domain/accounts/fields.ts';
import { accountLimits } from '#domain/accounts/limits.ts';
import { id, line } from '#domain/schemas.ts';
import { repeatable } from '#server/platform/once.ts';
import { procedure, publicProcedure, router } from '#server/platform/trpc.ts';
import { apiToken, createToken, listTokens, revokeToken } from './api-tokens.ts';
import { checkAvailability, uniqueFields } from './availability.ts';
import { providerName, unlink } from './connections.ts';
import { answerConsents, consentAnswers, consentRecord, consentsOf } from './consents.ts';
import { claimFirstAdmin, isSetupLinkValid } from './first-admin.ts';
import { finishSignIn, newcomer, newcomerInput, signUpNewcomer, startSignIn } from './provider-sign-in.ts';
import { securityProcedures } from './security-router.ts';
import { endSession } from './sessions.ts';
import { attemptSignIn, signIn, signInInput } from './sign-in.ts';
import { joined, signUp, signUpInput } from './sign-up.ts';
import { addEmail } from './verify-email.ts';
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

  startSignIn: publicProcedure
    .input(z.object({ provider: providerName, redirectTo: z.string().max(2000) }))
    .output(z.object({ url: z.string() }))
    .mutation(({ ctx, input }) => startSignIn(ctx, input)),

  finishSignIn: publicProcedure
    .input(z.object({ provider: providerName, search: z.string().max(8000) }))
    .output(z.object({ outcome: z.enum(['signedIn', 'linked', 'newcomer']), redirectTo: z.string() }))
    .mutation(({ ctx, input }) => attemptSignIn(ctx, input.provider, () => finishSignIn(ctx, input))),

  newcomer: publicProcedure
    .output(z.object({ email: z.string().nullable(), name: z.string() }))
    .query(({ ctx }) => newcomer(ctx)),

  signUpNewcomer: publicProcedure
    .input(newcomerInput)
    .output(joined)
    .mutation(({ ctx, input }) => signUpNewcomer(ctx, input)),

  unlink: procedure
    .input(z.object({ provider: providerName }))
    .output(z.void())
    .mutation(({ ctx, input }) => unlink(ctx, input.provider)),

  addEmail: procedure
    .input(z.object({ email: fields.email }))
    .output(z.void())
    .mutation(({ ctx, input }) => addEmail(ctx, input.email)),

  consents: procedure.output(consentRecord).query(({ ctx }) => consentsOf(ctx)),

  answerConsents: procedure
    .input(consentAnswers)
    .output(z.void())
    .mutation(({ ctx, input }) => answerConsents(ctx, input)),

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
