import { randomUUID } from 'node:crypto';
import { billingFeature } from '#server/features/billing/feature.ts';
import { paid } from '#server/features/billing/wallet/paid.ts';
import { quote } from '#server/features/billing/wallet/quote.ts';
import type { RouterInputs } from '#server/router.ts';
import type { Member, Site } from './site.ts';

type Checkout = Partial<RouterInputs['shop']['checkout']>;
type Method = RouterInputs['shop']['pay']['method'];

export async function packageId(member: Member, priceWon = 9900, asset = 'cash') {
  const { packages } = await member.api.shop.catalogue();
  return packages.find((offer) => offer.priceWon === priceWon && offer.asset === asset)!.id;
}

/** Opens a checkout, by default for 9,900 cash with a bonus of 495. */
export async function checkout(member: Member, input: Checkout = {}) {
  return member.api.shop.checkout({
    requestId: randomUUID(),
    ...input,
    packageId: input.packageId ?? (await packageId(member)),
  });
}

/** Buys from the mock provider. */
export async function buy(member: Member, input: Checkout = {}, method: Method = 'card') {
  return member.api.shop.pay({ orderId: (await checkout(member, input)).id, method });
}

/** The same, with the mock standing in for a provider that moves real money. */
export async function buyForReal(member: Member, input: Checkout = {}) {
  const payments = (await member.context()).payments[0]!;
  payments.isTest = false;
  return buy(member, input).finally(() => (payments.isTest = true));
}

export async function subscribe(member: Member, tier: 'lite' | 'pro' | 'author', method: Method = 'card') {
  const order = await member.api.subscriptions.checkout({ requestId: randomUUID(), tier });
  return member.api.shop.pay({ orderId: order.id, method });
}

/** Spends cash on something whose work is `produce`. */
export async function spend(member: Member, amount: number, produce = async () => {}) {
  const ctx = await member.context();
  const priced = { entryPoint: 'tarot-reading', price: { currency: 'cash', amount } } as const;
  const charge = {
    ...priced,
    requestId: randomUUID(),
    request: amount,
    quote: (await quote(ctx, priced)).token,
  };
  return paid(ctx, charge, {
    produce,
    save: async (_product, hold) => ({ id: hold.id, title: '오늘의 운세', url: '/wallet' }),
  });
}

/** Gives a new coupon, and returns the id of the member's copy. */
export async function giveCoupon(
  admin: Member,
  member: Member,
  kind: 'percentage' | 'fixed',
  value: number,
  expiresOn = '2099-01-01',
) {
  const id = randomUUID();
  const name = { ko: `할인 ${id.slice(0, 4)}` };
  await admin.api.billingAdmin.createCoupon({ id, name, kind, value });
  await admin.api.billingAdmin.giveCoupon({
    requestId: randomUUID(),
    couponId: id,
    recipients: [member.username],
    expiresOn,
    reason: 'test',
  });
  return (await member.api.shop.catalogue()).coupons.find((coupon) => coupon.name.ko === name.ko)!.id;
}

export async function addSpecial(
  admin: Member,
  changes: Partial<RouterInputs['billingAdmin']['saveSpecial']> = {},
) {
  const special = {
    id: randomUUID(),
    name: { ko: '한정 패키지' },
    description: { ko: '' },
    tags: [],
    priceWon: 3000,
    priceCents: 199,
    contents: { cash: 4000, imageReroll: 2 },
    couponId: null,
    couponDays: 30,
    stock: null,
    oneTime: false,
    startsAt: null,
    endsAt: null,
    isActive: true,
    displayOrder: 100,
    ...changes,
  };
  await admin.api.billingAdmin.saveSpecial(special);
  return special;
}

/** Billing's own upkeep, as two processes would run it at once. */
export async function runBillingTwice({ services, idle }: Site) {
  async function run() {
    for (const schedule of billingFeature.schedules!) await schedule.run(services);
  }
  await Promise.all([run(), run()]).then(idle);
}
