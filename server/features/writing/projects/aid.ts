import { z } from 'zod';
import { lockUser } from '#db/sql.ts';
import type { Quote } from '#domain/money.ts';
import { id } from '#domain/schemas.ts';
import { projectLimits } from '#domain/writing/vocabulary.ts';
import { isRunningOn, repeatOf, type Generation } from '#server/features/ai/index.ts';
import { payment, quote, type Priced } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { ownProject, type Project } from './project.ts';

const paidColumns = {
  'world-enhance': 'hasPaidWorld',
  'relationships-generate': 'hasPaidRelationships',
} as const;

/** Help that a project pays for once. It names both the price and the kind of generation. */
export type Aid = keyof typeof paidColumns;

export const aidInput = payment.extend({ novelId: id });

function priceOf({ user, clock }: UserContext, project: Project, aid: Aid): Priced {
  const key = `${aid}:${user.id}:${project.novelId}:${clock.today()}`;
  return {
    entryPoint: aid,
    free: project[paidColumns[aid]] ? { key, limit: projectLimits.freeRerunsPerDay } : undefined,
  };
}

/** A free rerun is the fast model's, as all free work is. */
export function writerOf(project: Project, aid: Aid): 'main' | 'fast' {
  return project[paidColumns[aid]] ? 'fast' : 'main';
}

/** A project never pays twice, so with the day's reruns used up there is no price to offer. */
export async function offerOf(
  ctx: UserContext,
  project: Project,
  aid: Aid,
): Promise<{ quote: Quote; isUsedUp: boolean }> {
  const offered = await quote(ctx, priceOf(ctx, project, aid));
  return { quote: offered, isUsedUp: project[paidColumns[aid]] && offered.asset !== 'free' };
}

interface Run {
  aid: Aid;
  generation: Generation<{ novelId: string }>;
  /** Refuses before anything is reserved. */
  check(project: Project): Promise<void>;
}

/** One run at a time, so that two first runs cannot both be paid for. */
export function startAid(
  ctx: UserContext,
  { novelId, ...paying }: z.output<typeof aidInput>,
  run: Run,
): Promise<{ generationId: string }> {
  const order = { novelId };
  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    const earlier = await repeatOf(ctx, paying.requestId, run.aid, order);
    if (earlier) return { generationId: earlier };
    const project = await ownProject(ctx, novelId);
    if (await isRunningOn(ctx, novelId, run.aid)) throw new AppError('aiProjects.busy', { status: 409 });
    await run.check(project);
    if ((await offerOf(ctx, project, run.aid)).isUsedUp)
      throw new AppError('aiProjects.rerunsUsed', {
        status: 429,
        params: { max: projectLimits.freeRerunsPerDay },
      });
    const charge = { ...priceOf(ctx, project, run.aid), ...paying, request: order };
    return { generationId: await run.generation.start(ctx, charge, order) };
  });
}
