import { z } from 'zod';
import type { UserRequestContext } from '#server/platform/context.ts';
import { passwordHashOf } from './confirm-owner.ts';
import { connection, listConnections } from './connections.ts';
import { device, listDevices } from './devices.ts';
import { pendingPhone } from './phone.ts';
import { status, statusOf } from './verification/checks.ts';

/** The ways in to an account, for its settings page. */
export const security = z.object({
  hasPassword: z.boolean(),
  connections: z.array(connection),
  phone: z.string().nullable(),
  /** The number that a code has been sent to. */
  pendingPhone: z.string().nullable(),
  /** No provider is set, so these go to the operator's outbox. */
  inOutbox: z.object({ mail: z.boolean(), sms: z.boolean() }),
  devices: z.array(device),
  identity: status,
});

export async function securityOf(ctx: UserRequestContext): Promise<z.input<typeof security>> {
  return {
    hasPassword: (await passwordHashOf(ctx)) !== undefined,
    connections: await listConnections(ctx),
    phone: ctx.user.phone,
    pendingPhone: await pendingPhone(ctx),
    inOutbox: { mail: ctx.mail.name === 'outbox', sms: ctx.sms.name === 'outbox' },
    devices: await listDevices(ctx),
    identity: await statusOf(ctx),
  };
}
