import { and, inArray, or, sql } from 'drizzle-orm';
import { notifications } from '#db/schema/base/notifications.ts';
import { queryRows } from '#db/sql.ts';
import type { NotificationType, PushTopic } from '#domain/base/notifications.ts';
import type { Services } from '#server/platform/context.ts';
import { userTopic } from '#server/platform/events.ts';
import type { TextParams } from '#server/platform/i18n.ts';
import { defineTopic } from '#server/platform/topics.ts';

/** Each has a `title` and a `message` under `kinds` in the notifications texts. */
export const typesByKind = {
  announcement: 'announcement',
  inquiryAnswered: 'system',
  reportAnswered: 'system',
  reportUpheld: 'system',
  renewalFailed: 'system',
  planSuspended: 'system',
  planRepriced: 'system',
  paymentReceived: 'system',
  paymentRefunded: 'system',
  purchaseRestored: 'system',
  episodeRefunded: 'system',
  tipRefunded: 'system',
  bonusExpiring: 'system',
  settlementPaid: 'system',
  contentHidden: 'system',
  profileCleared: 'system',
  contentRestored: 'system',
  resetLinkIssued: 'system',
  rewardAwaitsIdentity: 'system',
  siteCapNear: 'system',
  unpaidCapNear: 'system',
  newEpisode: 'update',
  newEpisodes: 'update',
  newWork: 'update',
  newWorks: 'update',
  newComments: 'other',
  tipReceived: 'other',
  passBack: 'update',
  commentReply: 'other',
  generationDone: 'other',
  generationFailed: 'other',
} as const satisfies Record<string, NotificationType>;

/** The kinds that also go out as a push, under the switch that governs each. */
export const pushTopicsByKind: Partial<Record<string, PushTopic>> = {
  newEpisode: 'episodes',
  newEpisodes: 'episodes',
  newWork: 'creators',
  newWorks: 'creators',
  newComments: 'replies',
  tipReceived: 'replies',
  passBack: 'episodes',
  commentReply: 'replies',
  generationDone: 'work',
  generationFailed: 'work',
} satisfies Partial<Record<Notice['kind'], PushTopic>>;

/** These members have just been given a notice. */
export const notified = defineTopic<{ kind: Notice['kind']; subject: string; userIds: string[] }>();

export interface Notice {
  kind: keyof typeof typesByKind;
  /** The id of what it is about. The same kind and subject reach a user once. */
  subject: string;
  params?: TextParams;
  url?: string;
  isImportant?: boolean;
}

/** Part of the open transaction. */
export async function notify(services: Services, userIds: string[], notice: Notice): Promise<void> {
  const { db, clock, events } = services;
  const { kind, subject, params = {}, url = null, isImportant = false } = notice;
  // The ids travel as one value, since a statement takes only so many parameters.
  const reached = await queryRows<{ user_id: string }>(
    db,
    sql`insert into notifications (user_id, kind, subject, params, url, is_important, created_at)
      select users.id, ${kind}, ${subject}, ${JSON.stringify(params)}::text::jsonb, ${url}, ${isImportant}, ${clock.now().toISOString()}::timestamptz
      from json_array_elements_text(${JSON.stringify(userIds)}::text::json)
      join users on users.id = value::uuid and users.status <> 'deleted'
      on conflict do nothing returning user_id`,
  );
  if (reached.length === 0) return;
  const reachedIds = reached.map((row) => row.user_id);
  await events.publishEach(reachedIds.map(userTopic), { type: 'notification' });
  await notified.announce(services, { kind, subject, userIds: reachedIds });
}

const batchSize = 1000;
const firstId = '00000000-0000-0000-0000-000000000000';

/** For a job that tells many people. `nextBatch` lists their ids in order. Running it again repeats nothing. */
export async function notifyInBatches(
  services: Services,
  notice: Notice,
  nextBatch: (afterId: string, limit: number) => Promise<{ id: string }[]>,
): Promise<void> {
  for (let afterId: string | undefined = firstId; afterId;) {
    services.tasks.stopping.throwIfAborted();
    const ids: string[] = (await nextBatch(afterId, batchSize)).map(({ id }) => id);
    if (ids.length > 0) await notify(services, ids, notice);
    afterId = ids.length === batchSize ? ids.at(-1) : undefined;
    if (afterId) await services.pace('background');
  }
}

const quoting: Notice['kind'][] = [
  'newEpisode',
  'newEpisodes',
  'passBack',
  'newWork',
  'newWorks',
  'newComments',
  'commentReply',
];

/** Takes back the notices that quote someone's work and lead to one of these pages, or to a page below it. */
export async function withdrawNotices({ db }: Services, paths: string[]): Promise<void> {
  if (paths.length === 0) return;
  const leadsThere = or(...paths.map((path) => sql`starts_with(${notifications.url}, ${path})`));
  await db.delete(notifications).where(and(inArray(notifications.kind, quoting), leadsThere));
}
