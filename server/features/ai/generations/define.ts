import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { generations } from '#db/schema/ai/generations.ts';
import { holds, type Receipt } from '#db/schema/billing/wallet.ts';
import { createUserContext } from '#server/features/accounts/index.ts';
import { notify, type Notice } from '#server/features/base/index.ts';
import { adoptHold, reserve, settle, type Charge } from '#server/features/billing/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { userTopic } from '#server/platform/events.ts';
import type { Job } from '#server/platform/queue.ts';
import { reserveCost, withReservedCost, type Workload } from '../models/budget.ts';

/** What a procedure that starts a generation answers. Follow it with `generations.get`. */
export const generationStarted = z.object({ generationId: z.string() });

/** Told when the generation ends. Its work may publish its own progress here too. */
export function generationTopic(id: string): string {
  return `generation:${id}`;
}

export interface Progress {
  id: string;
  signal: AbortSignal;
  /** Tells the user's tabs which stage has begun. */
  reach(stage: string): Promise<void>;
}

interface Definition<Input, Product> {
  kind: string;
  /** What its failure's notification names and links to. Null for work of a few seconds, whose end needs none. */
  describe: ((ctx: UserContext, input: Input, id: string) => Promise<Omit<Receipt, 'id'>>) | null;
  /** The id of what it works on, by which that thing's page finds it. */
  subjectOf?(input: Input): string;
  /** Reserved against the spending caps before anything starts. */
  workload(input: Input): Workload;
  produce(ctx: UserContext, input: Input, progress: Progress): Promise<Product>;
  /** Runs in the transaction that takes the money. */
  save(ctx: UserContext, input: Input, product: Product): Promise<Receipt>;
  /** Clears away what was made for work that has failed. It may run more than once. */
  abandon?(ctx: UserContext, input: Input): Promise<void>;
}

export interface Generation<Input> {
  /** List it in the feature's `feature.ts`. */
  job: Job<{ id: string }>;
  /** Reserves the price and the cost, and queues the work. `input` must survive JSON. Returns the generation's id. */
  start(ctx: UserContext, charge: Charge, input: Input): Promise<string>;
}

/** A paid action that takes too long for a request, and survives the user leaving the page. */
export function defineGeneration<Input extends object, Product>(
  definition: Definition<Input, Product>,
): Generation<Input> {
  async function run(services: Services, { id }: { id: string }): Promise<void> {
    const { db, events } = services;
    const hold = await adoptHold(services, id);
    const [found] = await db
      .select({ row: generations, state: holds.state })
      .from(generations)
      .innerJoin(holds, eq(holds.id, generations.id))
      .where(eq(generations.id, id));
    if (!found || found.state === 'captured') return;
    const { row } = found;
    const ctx = await createUserContext(services, row.userId, row.locale);
    const input = row.input as Input;

    async function reach(stage: string): Promise<void> {
      await db.update(generations).set({ stage }).where(eq(generations.id, id));
      await events.publish(userTopic(row.userId), { type: 'generation', id });
    }

    async function tell(kind: Notice['kind'], about?: Omit<Receipt, 'id'>): Promise<void> {
      const params = { work: definition.kind, title: about?.title ?? '' };
      if (definition.describe)
        await notify(ctx, [row.userId], { kind, subject: id, params, url: about?.url });
    }

    async function fail(): Promise<void> {
      await definition.abandon?.(ctx, input);
      // It may have failed because what it worked on is gone.
      await tell('generationFailed', await definition.describe?.(ctx, input, id).catch(() => undefined));
    }

    try {
      // Its price went back when the process that ran it died.
      if (!hold) return await fail();
      await settle(ctx, hold, {
        produce: (signal) =>
          withReservedCost(ctx, id, () => definition.produce(ctx, input, { id, signal, reach })).catch(
            async (error: unknown) => {
              // Before the failure can be seen, so that no page opens on what is about to go.
              await definition.abandon?.(ctx, input);
              throw error;
            },
          ),
        async save(product) {
          const receipt = await definition.save(ctx, input, product);
          await tell('generationDone', receipt);
          return receipt;
        },
      });
    } catch (error) {
      await fail();
      // The hold keeps the code for the user. Only the unexpected is the queue's business.
      if (!(error instanceof AppError)) throw error;
    } finally {
      await events.publish(generationTopic(id));
      await events.publish(userTopic(row.userId), { type: 'generation', id });
    }
  }

  const job: Job<{ id: string }> = {
    name: `generate-${definition.kind}`,
    retries: 2,
    priority: 'foreground',
    run,
  };

  return {
    job,
    start: (ctx, charge, input) =>
      ctx.db.transaction(async () => {
        const { hold, repeated } = await reserve(ctx, { ...charge, isForJob: true });
        if (repeated) return hold.id;
        await reserveCost(ctx, hold.id, definition.workload(input));
        await ctx.db.insert(generations).values({
          id: hold.id,
          userId: ctx.user.id,
          kind: definition.kind,
          subjectId: definition.subjectOf?.(input),
          input,
          locale: ctx.locale,
          stage: 'queued',
          createdAt: ctx.clock.now(),
        });
        await ctx.queue.enqueue(job, { id: hold.id }, ctx.user.id);
        return hold.id;
      }),
  };
}
