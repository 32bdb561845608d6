import type { Locale } from '#domain/locale.ts';
import { createUserContext } from '#server/features/accounts/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { userTopic } from '#server/platform/events.ts';
import type { Job } from '#server/platform/queue.ts';

export interface ChatJob extends Job<{ userId: string; locale: Locale; id: string }> {
  /** Part of the open transaction. `id` is whatever the work takes: a chat's, or a message's. */
  enqueue(ctx: UserContext, id: string): Promise<void>;
}

export function announceChange({ events, user }: UserContext, conversationId: string): Promise<void> {
  return events.publish(userTopic(user.id), { type: 'chat', id: conversationId });
}

interface Retrying {
  retries: number;
  /** Hears of each failure, and says whether another try could help. */
  onFailure(ctx: UserContext, id: string, error: unknown): Promise<boolean>;
}

/** When the model fails or a spending cap is reached, the work waits for the next turn. */
const nextTurn: Retrying = {
  retries: 5,
  onFailure: (_ctx, _id, error) => Promise.resolve(!(error instanceof AppError)),
};

/** Background work on a chat. */
export function defineChatJob(
  name: string,
  work: (ctx: UserContext, id: string) => Promise<void>,
  retrying = nextTurn,
): ChatJob {
  const job: ChatJob = {
    name,
    retries: retrying.retries,
    enqueue: (ctx, id) =>
      ctx.queue.enqueue(job, { userId: ctx.user.id, locale: ctx.locale, id }, ctx.user.id),
    async run(services, { userId, locale, id }) {
      await services.pace('background');
      let ctx: UserContext | undefined;
      try {
        ctx = await createUserContext(services, userId, locale);
        await work(ctx, id);
      } catch (error) {
        if (ctx ? await retrying.onFailure(ctx, id, error) : !(error instanceof AppError)) throw error;
      }
    },
  };
  return job;
}

/** A model that refuses to read some messages would refuse at every turn, and nothing after them would be read. */
export async function unlessRefused<Value>(call: Promise<Value>, instead: NoInfer<Value>): Promise<Value> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof AppError && error.code === 'server.modelRefused') return instead;
    throw error;
  }
}
