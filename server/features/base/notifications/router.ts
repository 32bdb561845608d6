import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { once, repeatable } from '#server/platform/once.ts';
import { pageInput, pageOf } from '#server/platform/paging.ts';
import { procedure, procedureFor, router } from '#server/platform/trpc.ts';
import {
  announce,
  announcement,
  announcementInput,
  listAnnouncements,
  withdrawAnnouncement,
} from './announcements.ts';
import { inbox, markRead, readInbox } from './inbox.ts';

const admin = procedureFor('admin');

export const notificationsRouter = router({
  list: procedure
    .input(pageInput)
    .output(inbox)
    .query(({ ctx, input }) => readInbox(ctx, input.cursor)),

  markRead: procedure
    .input(z.object({ id: id.optional() }))
    .output(z.void())
    .mutation(({ ctx, input }) => markRead(ctx, input.id)),

  announcements: admin
    .input(pageInput)
    .output(pageOf(announcement))
    .query(({ ctx, input }) => listAnnouncements(ctx, input.cursor)),

  announce: admin
    .input(announcementInput.extend(repeatable))
    .output(z.object({ id: z.string() }))
    .mutation(({ ctx, input }) => once(ctx, input, (wanted) => announce(ctx, wanted))),

  withdraw: admin
    .input(z.object({ id }))
    .output(z.void())
    .mutation(({ ctx, input }) => withdrawAnnouncement(ctx, input.id)),
});
