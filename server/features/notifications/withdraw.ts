import { and, inArray, or, sql } from 'drizzle-orm';
import { notifications } from '#db/schema/notifications.ts';
import type { Services } from '#server/platform/context.ts';
import type { Notice } from './notify.ts';

const quoting: Notice['kind'][] = ['newEpisode', 'newEpisodes', 'commentReply'];

/** Takes back the notices that quote someone's work and lead to one of these pages, or to a page below it. */
export async function withdrawNotices({ db }: Services, paths: string[]): Promise<void> {
  if (paths.length === 0) return;
  const leadsThere = or(...paths.map((path) => sql`starts_with(${notifications.url}, ${path})`));
  await db.delete(notifications).where(and(inArray(notifications.kind, quoting), leadsThere));
}
