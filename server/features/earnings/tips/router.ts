import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { cursor, pageOf } from '#server/platform/paging.ts';
import { procedure, procedureFor, router } from '#server/platform/trpc.ts';
import { salesInput } from '../sales/list.ts';
import { listReceived, listTips, tipOutput, tipRecord } from './list.ts';
import { refundTip, tipRefundInput } from './refund.ts';
import { offerTip, sendTip, tipInput } from './send.ts';

export const tipsRouter = router({
  offer: procedure
    .input(z.object({ novelId: id }))
    .output(z.object({ balance: z.number() }))
    .query(({ ctx, input }) => offerTip(ctx, input.novelId)),

  send: procedure
    .meta({ description: "Gives bought cash to a novel's author, with a message." })
    .input(tipInput)
    .output(z.object({ id: z.string() }))
    .mutation(({ ctx, input }) => sendTip(ctx, input)),

  received: procedure
    .meta({ description: 'Lists the tips that you have been given.' })
    .input(z.object({ cursor: cursor.optional() }).default({}))
    .output(pageOf(tipOutput))
    .query(({ ctx, input }) => listReceived(ctx, input.cursor)),

  list: procedureFor('admin')
    .meta({ description: 'Searches every tip.' })
    .input(salesInput)
    .output(pageOf(tipRecord))
    .query(({ ctx, input }) => listTips(ctx, input)),

  refund: procedureFor('admin')
    .meta({ description: 'Refunds a tip.' })
    .input(tipRefundInput)
    .output(z.void())
    .mutation(({ ctx, input }) => refundTip(ctx, input)),
});
