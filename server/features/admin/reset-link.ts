import { randomUUID } from 'node:crypto';
import { assertInBrowser, createLink } from '#server/features/accounts/index.ts';
import { recordAdminAction } from '#server/features/admin-log/index.ts';
import { notify } from '#server/features/notifications/index.ts';
import type { UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { getMember } from './members.ts';

/** The link opens the account to whoever holds it, so it is only for a site without mail, and the member is told. */
export function issueResetLink(ctx: UserRequestContext, userId: string): Promise<{ path: string }> {
  assertInBrowser(ctx.request);
  if (ctx.mail.name !== 'outbox') throw new AppError('admin.resetGoesByMail', { status: 409 });
  return ctx.db.transaction(async () => {
    if ((await getMember(ctx, userId)).status !== 'active')
      throw new AppError('admin.memberNotActive', { status: 409 });
    await recordAdminAction(ctx, 'member.reset-link', userId);
    await notify(ctx, [userId], { kind: 'resetLinkIssued', subject: randomUUID(), isImportant: true });
    return { path: await createLink(ctx, userId, 'admin-reset') };
  });
}
