import { analyticsEvents } from '#db/schema/base/analytics.ts';
import type { ViewerContext } from '#server/platform/context.ts';

/** Records an event, such as `variation_created`. In the transaction of its cause, it exists exactly when that does. */
export async function track(
  { db, clock, user }: ViewerContext,
  name: string,
  properties: (typeof analyticsEvents.$inferInsert)['properties'] = {},
): Promise<void> {
  await db.insert(analyticsEvents).values({ name, userId: user?.id, properties, createdAt: clock.now() });
}
