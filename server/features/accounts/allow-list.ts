import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { allowedEmails } from '#db/schema/accounts/accounts.ts';
import * as fields from '#domain/accounts/fields.ts';
import { truncate } from '#domain/text.ts';
import { recordAdminAction } from '#server/features/base/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { keyset, type Page } from '#server/platform/paging.ts';
import { readSetting, writeSetting, type SiteSetting } from '#server/platform/site-settings.ts';

const closedAlpha: SiteSetting<boolean> = {
  key: 'accounts.closed-alpha',
  schema: z.boolean(),
  initial: false,
};
const pageSize = 100;

export async function notAllowedFault(
  services: Services,
  email: string | null,
): Promise<AppError | undefined> {
  if (!(await readSetting(services, closedAlpha))) return undefined;
  const isAllowed =
    email !== null && (await services.db.$count(allowedEmails, eq(allowedEmails.email, email))) > 0;
  return isAllowed ? undefined : new AppError('accounts.notInvited', { status: 403, field: 'email' });
}

export async function readAllowList(
  services: Services,
  cursor?: string,
): Promise<Page<string> & { enabled: boolean }> {
  const page = keyset([allowedEmails.email], { cursor, size: pageSize, ascending: true });
  const rows = await services.db
    .select()
    .from(allowedEmails)
    .where(page.where)
    .orderBy(...page.order)
    .limit(page.limit);
  const emails = rows.map(({ email }) => email);
  return { ...page.of(emails, (email) => [email]), enabled: await readSetting(services, closedAlpha) };
}

/** Takes a pasted list: one to a line, or parted by commas, semicolons or spaces. */
function parseEmails(pasted: string): string[] {
  return pasted
    .split(/[\s,;，]+/)
    .filter(Boolean)
    .map((typed) => {
      const parsed = fields.email.safeParse(typed);
      if (!parsed.success)
        throw new AppError('accounts.listedEmailInvalid', {
          field: 'add',
          params: { value: truncate(typed, 60) },
        });
      return parsed.data;
    });
}

export function changeAllowList(
  ctx: UserContext,
  change: { enabled?: boolean; add?: string; remove?: string },
): Promise<void> {
  const { db } = ctx;
  const added = parseEmails(change.add ?? '').map((email) => ({ email }));
  return db.transaction(async () => {
    if (change.enabled !== undefined) await writeSetting(ctx, closedAlpha, change.enabled);
    if (added.length > 0) await db.insert(allowedEmails).values(added).onConflictDoNothing();
    if (change.remove) await db.delete(allowedEmails).where(eq(allowedEmails.email, change.remove));
    await recordAdminAction(ctx, 'allow-list.change', 'allow-list', {
      enabled: change.enabled,
      added: added.length,
      removed: change.remove ? 1 : 0,
    });
  });
}
