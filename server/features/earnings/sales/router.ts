import { z } from 'zod';
import { cursor, pageOf } from '#server/platform/paging.ts';
import { procedure, procedureFor, router } from '#server/platform/trpc.ts';
import { buyEpisodes, buyInput, buyOutput, listOffer, offerInput, offerOutput } from './buy.ts';
import { listPurchases, listSales, purchaseOutput, saleOutput, salesInput } from './list.ts';
import { refundInput, refundPurchase } from './refund.ts';

export const salesRouter = router({
  offer: procedure
    .input(offerInput)
    .output(offerOutput)
    .query(({ ctx, input }) => listOffer(ctx, input)),

  buy: procedure
    .input(buyInput)
    .output(buyOutput)
    .mutation(({ ctx, input }) => buyEpisodes(ctx, input)),

  purchases: procedure
    .input(z.object({ cursor: cursor.optional() }).default({}))
    .output(pageOf(purchaseOutput))
    .query(({ ctx, input }) => listPurchases(ctx, input.cursor)),

  list: procedureFor('admin')
    .input(salesInput)
    .output(pageOf(saleOutput))
    .query(({ ctx, input }) => listSales(ctx, input)),

  refund: procedureFor('admin')
    .input(refundInput)
    .output(z.void())
    .mutation(({ ctx, input }) => refundPurchase(ctx, input)),
});
