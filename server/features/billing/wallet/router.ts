import { z } from 'zod';
import { entryPoints } from '#domain/money.ts';
import { procedure, router } from '#server/platform/trpc.ts';
import { balanceOf, walletBalance } from './balance.ts';
import { history, historyFilter, historyPage } from './history.ts';
import { askAgain, listStanding } from './standing-quotes.ts';

export const walletRouter = router({
  balance: procedure
    .meta({ description: 'Gives your cash, paint and tickets.' })
    .output(walletBalance)
    .query(({ ctx }) => balanceOf(ctx, ctx.user.id)),

  history: procedure
    .meta({ description: 'Lists what you have got and spent.' })
    .input(historyFilter)
    .output(historyPage)
    .query(({ ctx, input }) => history(ctx, input)),

  standingQuotes: procedure.output(z.array(z.enum(entryPoints))).query(({ ctx }) => listStanding(ctx)),

  askAgain: procedure
    .input(z.object({ entryPoint: z.enum(entryPoints) }))
    .output(z.void())
    .mutation(({ ctx, input }) => askAgain(ctx, input.entryPoint)),
});
