import { count, gt, sql } from 'drizzle-orm';
import { z } from 'zod';
import { modelCalls } from '#db/schema/ai/models.ts';
import { messages } from '#db/schema/chat/chat.ts';
import { after, day } from '#domain/time.ts';
import { spending, spendingToday } from '#server/features/ai/index.ts';
import type { Services } from '#server/platform/context.ts';
import { diskIsFull } from '#server/platform/readiness.ts';
import { probeFileStore } from '#server/providers/files/index.ts';

export const health = z.object({
  /** Which implementation serves each need, or null when none does. */
  providers: z.record(
    z.enum(['database', 'model', 'images', 'payments', 'identity', 'mail', 'sms', 'signIn']),
    z.string().nullable(),
  ),
  filesWork: z.boolean(),
  diskIsFull: z.boolean(),
  /** In the last 24 hours. */
  calls: z.array(
    z.object({ provider: z.string(), outcome: z.string(), count: z.number(), medianMs: z.number() }),
  ),
  jobs: z.array(
    z.object({
      name: z.string(),
      waiting: z.number(),
      running: z.number(),
      done: z.number(),
      failed: z.number(),
    }),
  ),
  /** Replies whose safety review has failed, and has not run since. */
  unreviewedReplies: z.number(),
  spending,
});

async function filesWork({ files, log }: Services): Promise<boolean> {
  try {
    await probeFileStore(files);
    return true;
  } catch (error) {
    log.error({ error }, 'file store failed');
    return false;
  }
}

export async function readHealth(services: Services): Promise<z.input<typeof health>> {
  const { db, clock } = services;
  const medianMs = sql`round(percentile_cont(0.5) within group (order by ${modelCalls.durationMs}))`.mapWith(
    Number,
  );
  return {
    providers: {
      database: services.connection.kind,
      model: services.model.name,
      images: services.images.name,
      payments: services.payments.map(({ name }) => name).join(', ') || null,
      identity: services.verification?.window.provider ?? null,
      mail: services.mail.name,
      sms: services.sms.name,
      signIn: Object.keys(services.signInProviders).join(', ') || null,
    },
    filesWork: await filesWork(services),
    diskIsFull: await diskIsFull(services),
    calls: await db
      .select({ provider: modelCalls.provider, outcome: modelCalls.outcome, count: count(), medianMs })
      .from(modelCalls)
      .where(gt(modelCalls.createdAt, after(clock.now(), -day)))
      .groupBy(modelCalls.provider, modelCalls.outcome)
      .orderBy(modelCalls.provider, modelCalls.outcome),
    jobs: await services.queue.counts(),
    unreviewedReplies: await db.$count(messages, sql`${messages.unreviewed}`),
    spending: await spendingToday(services),
  };
}
