import { z } from 'zod';
import * as fields from '#domain/accounts/fields.ts';
import { accountLimits } from '#domain/accounts/limits.ts';
import { line, text } from '#domain/schemas.ts';
import { pageOf } from '#server/platform/paging.ts';
import { procedure, procedureFor, publicProcedure } from '#server/platform/trpc.ts';
import { changeAllowList, readAllowList } from './allow-list.ts';
import { signOutDevices } from './devices.ts';
import { checkLink } from './mail-links.ts';
import { changePassword, requestReset, resetPassword } from './new-password.ts';
import { phoneCode, phoneNumber, sendPhoneCode, verifyPhone } from './phone.ts';
import { security, securityOf } from './security.ts';
import { sendVerification, verifyEmail } from './verify-email.ts';

const token = z.string().max(200);
const anyEmail = line(accountLimits.email).optional();

/** The part of the accounts router that guards and recovers an account. */
export const securityProcedures = {
  security: procedure.output(security).query(({ ctx }) => securityOf(ctx)),

  sendVerification: procedure.output(z.void()).mutation(({ ctx }) => sendVerification(ctx)),

  checkLink: publicProcedure
    .input(z.object({ kind: z.enum(['verify', 'reset']), token }))
    .output(z.object({ valid: z.boolean(), needsEmail: z.literal(true).optional() }))
    .query(({ ctx, input }) => checkLink(ctx, input.kind, input.token)),

  verifyEmail: publicProcedure
    .input(z.object({ token }))
    .output(z.void())
    .mutation(({ ctx, input }) => verifyEmail(ctx, input.token)),

  requestReset: publicProcedure
    .input(z.object({ email: fields.email }))
    .output(z.void())
    .mutation(({ ctx, input }) => requestReset(ctx, input.email)),

  resetPassword: publicProcedure
    .input(z.object({ token, password: fields.password, email: fields.email.optional() }))
    .output(z.void())
    .mutation(({ ctx, input }) => resetPassword(ctx, input)),

  changePassword: procedure
    .input(
      z.object({ currentPassword: z.string().max(accountLimits.password.max), password: fields.password }),
    )
    .output(z.void())
    .mutation(({ ctx, input }) => changePassword(ctx, input)),

  signOutDevices: procedure
    .input(z.object({ id: z.hash('sha256').optional() }))
    .output(z.void())
    .mutation(({ ctx, input }) => signOutDevices(ctx, input.id)),

  sendPhoneCode: procedure
    .input(z.object({ phone: phoneNumber }))
    .output(z.void())
    .mutation(({ ctx, input }) => sendPhoneCode(ctx, input.phone)),

  verifyPhone: procedure
    .input(z.object({ code: phoneCode }))
    .output(z.void())
    .mutation(({ ctx, input }) => verifyPhone(ctx, input.code)),

  allowList: procedureFor('admin')
    .input(z.object({ cursor: anyEmail }).default({}))
    .output(pageOf(z.string()).extend({ enabled: z.boolean() }))
    .query(({ ctx, input }) => readAllowList(ctx, input.cursor)),

  changeAllowList: procedureFor('admin')
    .input(
      z.object({ enabled: z.boolean().optional(), add: text({ max: 100_000 }).optional(), remove: anyEmail }),
    )
    .output(z.void())
    .mutation(({ ctx, input }) => changeAllowList(ctx, input)),
};
