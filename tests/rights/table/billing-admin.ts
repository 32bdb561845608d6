import { admins, members, type Rights } from '../rules.ts';
import { newId } from '../scene.ts';
import { username } from '../things/accounts.ts';
import * as the from '../things/money.ts';

const reason = '문의 처리';
const gift = { requestId: newId, recipients: [username], reason };
const listing = { id: newId, priceWon: 3000, priceCents: 199, isActive: false, displayOrder: 100 };

export const billingAdmin: Rights<'billingAdmin'> = {
  prices: [admins],
  setPrice: [admins, { entryPoint: 'tarot-reading', ticket: null, currency: 'cash', amount: 120 }],
  setPlan: [
    admins,
    {
      tier: 'pro',
      monthlyWon: 9900,
      activeCharacters: 50,
      favourites: 10,
      freeTurns: 150,
      authorSharePercent: 60,
    },
  ],
  tiers: [admins],
  saveTier: [admins, { id: newId, ...the.tier }],
  removeTier: [admins, { id: the.addedTier }],
  packages: [admins],
  savePackage: [
    admins,
    {
      ...listing,
      asset: 'cash',
      baseAmount: 3000,
      bonusAmount: 0,
      cashBonusAmount: 0,
      bonusHours: 720,
      popular: false,
      best: false,
    },
  ],
  specials: [admins],
  saveSpecial: [
    admins,
    {
      ...listing,
      name: { ko: '한정 패키지' },
      description: { ko: '' },
      tags: ['한정'],
      contents: { cash: 4000 },
      couponId: null,
      couponDays: 30,
      stock: null,
      oneTime: false,
      startsAt: null,
      endsAt: null,
    },
  ],
  coupons: [admins],
  createCoupon: [admins, { id: newId, ...the.discount }],
  giveCoupon: [admins, { ...gift, couponId: the.coupon, expiresOn: '2099-01-01' }],
  grants: [admins],
  grant: [admins, { ...gift, asset: 'cash', amount: 100, expiresInDays: 7 }],
  orders: [admins, {}],
  flagged: [admins],
  refund: [admins, { orderId: the.paidOrder, reason }],
  clearFlag: [admins, { orderId: the.flaggedOrder, reason }],
};

export const rewards: Rights<'rewards'> = {
  claim: [members],
  settings: [admins],
  setStandard: [admins, { kind: 'phone', items: the.reward }],
  createCampaign: [admins, the.autumnCampaign],
  switchCampaign: [admins, { id: the.campaign, isActive: false }],
};
