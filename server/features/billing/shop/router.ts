import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { cursor, pageOf } from '#server/platform/paging.ts';
import { enforce } from '#server/platform/rate-limit.ts';
import { procedure, router } from '#server/platform/trpc.ts';
import { catalogue, loadCatalogue } from './catalogue.ts';
import { ownOrder } from './order.ts';
import {
  checkouts,
  confirm,
  confirmInput,
  newCheckout,
  pay,
  payInput,
  prepare,
  startCheckout,
} from './pay.ts';
import { removeCard, saveCard, startCardSetup } from './payers.ts';
import { refundOrder } from './refund.ts';
import { cancelOrder } from './settle.ts';
import { listPayments, orderView, receipt, receiptOf, till, tillOf } from './views.ts';

const oneOrder = z.object({ orderId: id });

export const shopRouter = router({
  catalogue: procedure
    .meta({ description: 'Lists the packages on sale, and your coupons.' })
    .output(catalogue)
    .query(({ ctx }) => loadCatalogue(ctx)),

  till: procedure.output(till).query(({ ctx }) => tillOf(ctx)),

  checkout: procedure
    .meta({ description: 'Opens an order for a package.' })
    .input(newCheckout)
    .output(orderView)
    .mutation(({ ctx, input }) => startCheckout(ctx, input)),

  pay: procedure
    .meta({ description: 'Pays an order with the saved card, or with a mock one.' })
    .input(payInput)
    .output(orderView)
    .mutation(({ ctx, input }) => pay(ctx, input)),

  prepare: procedure
    .input(oneOrder)
    .output(z.object({ clientSecret: z.string().nullable() }))
    .mutation(({ ctx, input }) => prepare(ctx, input.orderId)),

  confirm: procedure
    .input(confirmInput)
    .output(orderView)
    .mutation(({ ctx, input }) => confirm(ctx, input)),

  cancel: procedure
    .input(oneOrder)
    .output(orderView)
    .mutation(async ({ ctx, input }) => cancelOrder(ctx, await ownOrder(ctx, input.orderId))),

  order: procedure
    .meta({ description: 'Gives an order and its state.' })
    .input(oneOrder)
    .output(receipt)
    .query(({ ctx, input }) => receiptOf(ctx, input.orderId)),

  payments: procedure
    .meta({ description: 'Lists your payments.' })
    .input(z.object({ cursor: cursor.optional() }))
    .output(pageOf(orderView))
    .query(({ ctx, input }) => listPayments(ctx, input.cursor)),

  refund: procedure
    .input(oneOrder)
    .output(orderView)
    .mutation(async ({ ctx, input }) => refundOrder(ctx, await ownOrder(ctx, input.orderId), 'buyer')),

  startCardSetup: procedure.output(z.object({ clientSecret: z.string() })).mutation(async ({ ctx }) => {
    await enforce(ctx, checkouts, ctx.user.id);
    return startCardSetup(ctx);
  }),

  /** Takes the id of a finished set-up at Stripe or the name of a mock card, or else Toss's `authKey`. */
  saveCard: procedure
    .input(
      z.object({
        reference: z
          .string()
          .regex(/^\w{1,100}$/)
          .or(z.string().regex(/^[\w+/=.-]{1,300}$/)),
      }),
    )
    .output(z.void())
    .mutation(({ ctx, input }) => saveCard(ctx, input.reference)),

  removeCard: procedure.output(z.void()).mutation(({ ctx }) => removeCard(ctx)),
});
