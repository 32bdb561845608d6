import { z } from 'zod';
import { planTiers } from '#domain/money.ts';
import { id } from '#domain/schemas.ts';
import { procedure, publicProcedure, router } from '#server/platform/trpc.ts';
import { orderView } from '../shop/views.ts';
import { cancel, resume, switchToFree } from './change.ts';
import { startPlanCheckout } from './checkout.ts';
import { loadOverview, overview } from './overview.ts';

export const subscriptionsRouter = router({
  overview: publicProcedure.output(overview).query(({ ctx }) => loadOverview(ctx)),

  /** Subscribes or upgrades. The order shows the amount, and is paid through the shop. */
  checkout: procedure
    .input(z.object({ requestId: id, tier: z.enum(planTiers).exclude(['free']) }))
    .output(orderView)
    .mutation(({ ctx, input }) => startPlanCheckout(ctx, input.requestId, input.tier)),

  /** An order for the renewal that failed. */
  retry: procedure
    .input(z.object({ requestId: id }))
    .output(orderView)
    .mutation(({ ctx, input }) => startPlanCheckout(ctx, input.requestId, 'retry')),

  cancel: procedure.output(z.void()).mutation(({ ctx }) => cancel(ctx)),

  resume: procedure.output(z.void()).mutation(({ ctx }) => resume(ctx)),

  switchToFree: procedure.output(z.void()).mutation(({ ctx }) => switchToFree(ctx)),
});
