import { z } from 'zod';
import { pageOf } from '#server/platform/paging.ts';
import { procedureFor, router } from '#server/platform/trpc.ts';
import { orderView } from '../shop/views.ts';
import { couponGift, couponRow, createCoupon, giveCoupon, listCoupons, newCoupon } from './coupons.ts';
import { giveAssets, grantRow, newGrant, recentGrants } from './grants.ts';
import { clearFlag, countFlagged, listOrders, orderAction, orderFilter, orderRow, refund } from './orders.ts';
import {
  listPackages,
  listSpecials,
  packageRow,
  savePackage,
  saveSpecial,
  specialInput,
  specialRow,
} from './packages.ts';
import { listPrices, planInput, price, priceInput, setPlan, setPrice } from './prices.ts';
import { listTierRows, removeTier, saveTier, tierId, tierInput, tierRow } from './tiers.ts';

const admin = procedureFor('admin');
const given = z.object({ count: z.number() });

export const billingAdminRouter = router({
  prices: admin
    .meta({ description: 'Gives every price and plan.' })
    .output(z.array(price))
    .query(({ ctx }) => listPrices(ctx)),
  setPrice: admin
    .meta({ description: 'Changes the price of a paid action.' })
    .input(priceInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setPrice(ctx, input)),
  setPlan: admin
    .meta({ description: 'Changes a plan.' })
    .input(planInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setPlan(ctx, input)),

  tiers: admin.output(z.array(tierRow)).query(({ ctx }) => listTierRows(ctx)),
  saveTier: admin
    .input(tierInput)
    .output(z.void())
    .mutation(({ ctx, input }) => saveTier(ctx, input)),
  removeTier: admin
    .input(tierId)
    .output(z.void())
    .mutation(({ ctx, input }) => removeTier(ctx, input.id)),

  packages: admin.output(z.array(packageRow)).query(({ ctx }) => listPackages(ctx)),
  savePackage: admin
    .input(packageRow)
    .output(z.void())
    .mutation(({ ctx, input }) => savePackage(ctx, input)),
  specials: admin.output(z.array(specialRow)).query(({ ctx }) => listSpecials(ctx)),
  saveSpecial: admin
    .input(specialInput)
    .output(z.void())
    .mutation(({ ctx, input }) => saveSpecial(ctx, input)),

  coupons: admin.output(z.array(couponRow)).query(({ ctx }) => listCoupons(ctx)),
  createCoupon: admin
    .input(newCoupon)
    .output(z.void())
    .mutation(({ ctx, input }) => createCoupon(ctx, input)),
  giveCoupon: admin
    .input(couponGift)
    .output(given)
    .mutation(({ ctx, input }) => giveCoupon(ctx, input)),

  grants: admin
    .meta({ description: 'Lists the latest grants.' })
    .output(z.array(grantRow))
    .query(({ ctx }) => recentGrants(ctx)),
  grant: admin
    .meta({ description: 'Gives members cash, paint or tickets.' })
    .input(newGrant)
    .output(given)
    .mutation(({ ctx, input }) => giveAssets(ctx, input)),

  orders: admin
    .input(orderFilter)
    .output(pageOf(orderRow))
    .query(({ ctx, input }) => listOrders(ctx, input)),
  flagged: admin.output(z.number()).query(({ ctx }) => countFlagged(ctx)),
  refund: admin
    .input(orderAction)
    .output(orderView)
    .mutation(({ ctx, input }) => refund(ctx, input)),
  clearFlag: admin
    .input(orderAction)
    .output(orderView)
    .mutation(({ ctx, input }) => clearFlag(ctx, input)),
});
