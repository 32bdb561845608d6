import { z } from 'zod';
import { cursor, pageOf } from '#server/platform/paging.ts';
import { procedure, procedureFor, router } from '#server/platform/trpc.ts';
import { buyEpisodes, buyInput, buyOutput, listOffer, offerInput, offerOutput } from './buy.ts';
import { listPurchases, listSales, purchaseOutput, saleOutput, salesInput } from './list.ts';
import { passInput, passOutput, spendPass } from './passes.ts';
import { refundInput, refundPurchase } from './refund.ts';

export const salesRouter = router({
  offer: procedure
    .meta({ description: 'Gives the prices of the episodes that you have not bought.' })
    .input(offerInput)
    .output(offerOutput)
    .query(({ ctx, input }) => listOffer(ctx, input)),

  buy: procedure
    .meta({ description: 'Buys episodes with cash.' })
    .input(buyInput)
    .output(buyOutput)
    .mutation(({ ctx, input }) => buyEpisodes(ctx, input)),

  usePass: procedure
    .meta({ description: "Opens a paid episode for 72 hours with the novel's free pass." })
    .input(passInput)
    .output(passOutput)
    .mutation(({ ctx, input }) => spendPass(ctx, input.episodeId)),

  purchases: procedure
    .meta({ description: 'Lists the episodes that you have bought.' })
    .input(z.object({ cursor: cursor.optional() }).default({}))
    .output(pageOf(purchaseOutput))
    .query(({ ctx, input }) => listPurchases(ctx, input.cursor)),

  list: procedureFor('admin')
    .meta({ description: 'Searches every sale of an episode.' })
    .input(salesInput)
    .output(pageOf(saleOutput))
    .query(({ ctx, input }) => listSales(ctx, input)),

  refund: procedureFor('admin')
    .meta({ description: 'Refunds the purchase of an episode.' })
    .input(refundInput)
    .output(z.void())
    .mutation(({ ctx, input }) => refundPurchase(ctx, input)),
});
