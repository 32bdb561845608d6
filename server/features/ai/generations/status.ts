import { and, desc, eq, isNull, ne, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { generations, imageCompensations } from '#db/schema/ai/generations.ts';
import { holds } from '#db/schema/billing/wallet.ts';
import { timestamp } from '#domain/schemas.ts';
import { second } from '#domain/time.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { userTopic, watch } from '#server/platform/events.ts';
import { errorText } from '#server/platform/failures.ts';

export const generationStatus = z.object({
  id: z.string(),
  kind: z.string(),
  status: z.enum(['running', 'done', 'failed']),
  stage: z.string(),
  /** What was asked for, to try again with. */
  input: z.record(z.string(), z.unknown()),
  result: z.object({ id: z.string(), title: z.string(), url: z.string() }).nullable(),
  failure: z.object({ code: z.string(), message: z.string() }).nullable(),
  /** Its picture was blocked, and the user got a reroll ticket for that. */
  isCompensated: z.boolean(),
  isDismissed: z.boolean(),
  createdAt: timestamp,
});
export type Status = z.input<typeof generationStatus>;

const statuses = { held: 'running', captured: 'done', released: 'failed' } as const;

export async function readGenerations(
  { db, user, locale }: UserContext,
  condition: SQL | undefined,
  limit = 100,
): Promise<Status[]> {
  const rows = await db
    .select({ generation: generations, hold: holds, compensation: imageCompensations.generationId })
    .from(generations)
    .innerJoin(holds, eq(holds.id, generations.id))
    .leftJoin(imageCompensations, eq(imageCompensations.userId, generations.userId))
    .where(and(eq(generations.userId, user.id), condition))
    .orderBy(desc(generations.createdAt))
    .limit(limit);
  return rows.map(
    ({ generation: { id, kind, stage, input, createdAt, dismissedAt }, hold, compensation }) => ({
      id,
      kind,
      stage,
      createdAt,
      input: { ...input },
      status: statuses[hold.state],
      result: hold.receipt,
      isCompensated: compensation === id,
      isDismissed: dismissedAt !== null,
      failure:
        hold.failure === null ? null : { code: hold.failure, message: errorText(locale, hold.failure) },
    }),
  );
}

export async function getGeneration(ctx: UserContext, id: string): Promise<Status> {
  const [status] = await readGenerations(ctx, eq(generations.id, id));
  if (!status) throw new AppError('server.notFound', { status: 404 });
  return status;
}

/** Work that is running, or has failed and not been dismissed. */
export function unfinishedGenerations(ctx: UserContext, kind: string): Promise<Status[]> {
  return readGenerations(
    ctx,
    and(eq(generations.kind, kind), ne(holds.state, 'captured'), isNull(generations.dismissedAt)),
  );
}

/** Answers when it has ended, or as it stands after `waitSeconds`. */
export async function awaitGeneration(ctx: UserContext, id: string, waitSeconds: number): Promise<Status> {
  if (waitSeconds > 0) {
    for await (const status of watch(
      ctx,
      userTopic(ctx.user.id),
      AbortSignal.timeout(waitSeconds * second),
      () => getGeneration(ctx, id),
    )) {
      if (status.status !== 'running') return status;
    }
  }
  return getGeneration(ctx, id);
}
