import { and, count, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { notifications } from '#db/schema/base/notifications.ts';
import { only } from '#db/sql.ts';
import { notificationTypes } from '#domain/base/notifications.ts';
import type { Locale } from '#domain/locale.ts';
import { timestamp } from '#domain/schemas.ts';
import { recordedName } from '#server/formats/manuscripts/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { userTopic } from '#server/platform/events.ts';
import { findText, translator, type TextParams } from '#server/platform/i18n.ts';
import { keyset, pageOf } from '#server/platform/paging.ts';
import { typesByKind, type Notice } from './notify.ts';

const notification = z.object({
  id: z.string(),
  type: z.enum(notificationTypes),
  isImportant: z.boolean(),
  title: z.string(),
  message: z.string(),
  url: z.string().nullable(),
  readAt: timestamp.nullable(),
  createdAt: timestamp,
});

export const inbox = pageOf(notification).extend({ unreadCount: z.number(), totalCount: z.number() });

const pageSize = 20;

const countUnread = prepared((db, { userId }: Slots<'userId'>) =>
  db
    .select({ unread: count() })
    .from(notifications)
    .where(and(eq(notifications.userId, userId), isNull(notifications.readAt))),
);

export async function unreadCount({ db, user }: UserContext): Promise<number> {
  return only(await countUnread(db, { userId: user.id })).unread;
}

/** A notice from before episodes had labels holds a number and a title. */
function withEpisodeName(params: TextParams): TextParams {
  const named =
    'label' in params ? params : { ...params, ...recordedName(String(params.title), Number(params.number)) };
  return named.subtitle ? named : { ...named, context: 'bare' };
}

/** A notice that knows its thing's name has texts that give it. */
function wordsFor(locale: Locale, kind: Notice['kind'], params: TextParams): TextParams {
  if (kind.startsWith('newEpisode')) return withEpisodeName(params);
  const work =
    findText(locale, `notifications:work.${String(params.work)}`) ??
    translator(locale)('notifications:work.other');
  return { ...(params.title ? { context: 'named' } : {}), ...params, work };
}

export function noticeInWords(
  locale: Locale,
  row: { kind: string; params: TextParams },
): { title: string; message: string } {
  const [t, kind] = [translator(locale), row.kind as Notice['kind']];
  const words = wordsFor(locale, kind, row.params);
  return {
    title: t(`notifications:kinds.${kind}.title`, words),
    message: t(`notifications:kinds.${kind}.message`, words),
  };
}

export async function readInbox(
  ctx: UserContext,
  cursor: string | undefined,
): Promise<z.input<typeof inbox>> {
  const { db, user } = ctx;
  const page = keyset([notifications.createdAt, notifications.id], { cursor, size: pageSize });
  const rows = await db
    .select()
    .from(notifications)
    .where(and(eq(notifications.userId, user.id), page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  const items = rows.map((row) => ({
    ...row,
    type: typesByKind[row.kind as Notice['kind']],
    ...noticeInWords(ctx.locale, row),
  }));
  return {
    ...page.of(items, (item) => [item.createdAt, item.id]),
    unreadCount: await unreadCount(ctx),
    totalCount: await db.$count(notifications, eq(notifications.userId, user.id)),
  };
}

/** One, or with no id, all. */
export async function markRead(
  { db, clock, user, events }: UserContext,
  id: string | undefined,
): Promise<void> {
  await db
    .update(notifications)
    .set({ readAt: clock.now() })
    .where(
      and(
        eq(notifications.userId, user.id),
        isNull(notifications.readAt),
        id ? eq(notifications.id, id) : undefined,
      ),
    );
  await events.publish(userTopic(user.id), { type: 'notification' });
}
