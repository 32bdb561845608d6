import { and, eq, gt, inArray, isNull, sql } from 'drizzle-orm';
import { sessions, users } from '#db/schema/accounts/accounts.ts';
import { pushPreferences, pushSubscriptions } from '#db/schema/accounts/push.ts';
import { notifications } from '#db/schema/base/notifications.ts';
import { isAmong } from '#db/sql.ts';
import { truncate } from '#domain/text.ts';
import { noticeInWords, notified, pushTopicsByKind } from '#server/features/base/index.ts';
import type { Job } from '#server/platform/queue.ts';
import { signingKey, usualPreferences, type Preferences } from './settings.ts';

/** A job sends to all of its devices at once. */
const devicesInJob = 50;
/** Every push takes the share of one owner, so that a crowd of followers leaves the other slots free. */
const owner = 'push';

function isQuiet({ quietFrom, quietUntil }: Preferences, now: Date, timeZone: string): boolean {
  const time = now.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });
  return quietFrom <= quietUntil
    ? quietFrom <= time && time < quietUntil
    : quietFrom <= time || time < quietUntil;
}

interface Pushes {
  kind: string;
  subject: string;
  sessionIds: string[];
}

/** It reads the notice as it stands, so one that has been read or withdrawn meanwhile is not pushed. */
export const sendPushes: Job<Pushes> = {
  name: 'send-pushes',
  retries: 5,
  async run(services, { kind, subject, sessionIds }) {
    const { db, clock, push, address, log } = services;
    await services.pace('background');
    const topic = pushTopicsByKind[kind];
    const rows = await db
      .select({
        device: pushSubscriptions,
        notice: notifications,
        locale: users.locale,
        own: pushPreferences,
      })
      .from(pushSubscriptions)
      .innerJoin(
        sessions,
        and(eq(sessions.id, pushSubscriptions.sessionId), gt(sessions.expiresAt, clock.now())),
      )
      .innerJoin(users, and(eq(users.id, pushSubscriptions.userId), eq(users.status, 'active')))
      .innerJoin(
        notifications,
        and(
          eq(notifications.kind, kind),
          eq(notifications.subject, subject),
          eq(notifications.userId, users.id),
        ),
      )
      .leftJoin(pushPreferences, eq(pushPreferences.userId, users.id))
      .where(and(inArray(pushSubscriptions.sessionId, sessionIds), isNull(notifications.readAt)));
    const from = { privateKey: signingKey(services), origin: address.origin };

    await Promise.all(
      rows.map(async ({ device, notice, locale, own }) => {
        const wishes = own ?? usualPreferences;
        if (!topic || wishes.topicsOff.includes(topic) || isQuiet(wishes, clock.now(), device.timeZone))
          return;
        const { title, message } = noticeInWords(locale, notice);
        // Finished work is private, and may be named after a chat.
        const body = topic === 'work' ? '' : truncate(message, 200);
        const payload = {
          title: truncate(title, 100),
          body,
          url: notice.url ?? '/notifications',
          tag: notice.id,
        };
        const outcome = await push.send(device, payload, from);
        if (outcome === 'gone')
          await db.delete(pushSubscriptions).where(eq(pushSubscriptions.endpoint, device.endpoint));
        if (outcome === 'refused') log.warn({ host: new URL(device.endpoint).host }, 'push refused');
        if (outcome !== 'later') return;
        // It is tried again on its own, so that the others do not get theirs twice.
        if (sessionIds.length === 1) throw new Error('The push service is away');
        await services.queue.enqueue(sendPushes, { kind, subject, sessionIds: [device.sessionId] }, owner);
      }),
    );
  },
};

export const pushNotices = notified.listener(async ({ db, queue }, { kind, subject, userIds }) => {
  if (!pushTopicsByKind[kind]) return;
  const devices = await db
    .select({ id: pushSubscriptions.sessionId })
    .from(pushSubscriptions)
    .where(isAmong(pushSubscriptions.userId, sql`${userIds.join(' ')}`));
  for (let start = 0; start < devices.length; start += devicesInJob) {
    const sessionIds = devices.slice(start, start + devicesInJob).map(({ id }) => id);
    await queue.enqueue(sendPushes, { kind, subject, sessionIds }, owner);
  }
});
