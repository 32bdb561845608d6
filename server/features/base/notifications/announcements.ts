import { and, asc, eq, gt } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { announcements, notifications } from '#db/schema/base/notifications.ts';
import { only } from '#db/sql.ts';
import { announcementLimits } from '#domain/base/notifications.ts';
import { line, text, timestamp } from '#domain/schemas.ts';
import type { UserContext } from '#server/platform/context.ts';
import { keyset, type Page } from '#server/platform/paging.ts';
import type { Job } from '#server/platform/queue.ts';
import { recordAdminAction } from '../admin-log/record.ts';
import { notifyInBatches } from './notify.ts';

export const announcementInput = z.object({
  title: line(announcementLimits.title),
  message: text(announcementLimits.message),
  isImportant: z.boolean().default(false),
});
export const announcement = z.object({
  id: z.string(),
  title: z.string(),
  message: z.string(),
  isImportant: z.boolean(),
  createdAt: timestamp,
});

const pageSize = 20;

export const deliverAnnouncement: Job<{ id: string }> = {
  name: 'deliver-announcement',
  retries: 5,
  async run(services, { id }) {
    const { db } = services;
    const [row] = await db.select().from(announcements).where(eq(announcements.id, id));
    if (!row) return;
    const { title, message, isImportant } = row;
    await notifyInBatches(
      services,
      { kind: 'announcement', subject: id, params: { title, message }, isImportant },
      async (afterId, limit) =>
        // It may be withdrawn while it is still going out.
        (await db.$count(announcements, eq(announcements.id, id))) === 0
          ? []
          : db
              .select({ id: users.id })
              .from(users)
              .where(and(gt(users.id, afterId), eq(users.status, 'active')))
              .orderBy(asc(users.id))
              .limit(limit),
    );
  },
};

export function announce(
  ctx: UserContext,
  input: z.output<typeof announcementInput>,
): Promise<{ id: string }> {
  return ctx.db.transaction(async () => {
    const { id } = only(
      await ctx.db
        .insert(announcements)
        .values({ ...input, createdAt: ctx.clock.now() })
        .returning(),
    );
    await ctx.queue.enqueue(deliverAnnouncement, { id });
    await recordAdminAction(ctx, 'announcement.send', id, { title: input.title });
    return { id };
  });
}

export function withdrawAnnouncement(ctx: UserContext, id: string): Promise<void> {
  const { db } = ctx;
  return db.transaction(async () => {
    await db.delete(announcements).where(eq(announcements.id, id));
    await db
      .delete(notifications)
      .where(and(eq(notifications.kind, 'announcement'), eq(notifications.subject, id)));
    await recordAdminAction(ctx, 'announcement.withdraw', id);
  });
}

export async function listAnnouncements(
  { db }: UserContext,
  cursor: string | undefined,
): Promise<Page<z.input<typeof announcement>>> {
  const page = keyset([announcements.createdAt, announcements.id], { cursor, size: pageSize });
  const rows = await db
    .select()
    .from(announcements)
    .where(page.where)
    .orderBy(...page.order)
    .limit(page.limit);
  return page.of(rows, (row) => [row.createdAt, row.id]);
}
