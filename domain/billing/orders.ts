export const orderKinds = ['package', 'special', 'subscribe', 'upgrade', 'renewal'] as const;

/** `refunding`: the goods are back with us, and the provider has yet to confirm that the money is with the buyer. */
export const orderStates = ['pending', 'paid', 'cancelled', 'refunding', 'refunded'] as const;
export type OrderState = (typeof orderStates)[number];

/** The first three follow a delivery. With the others, a payment arrived and nothing could be delivered. */
export const refundCauses = [
  'buyer',
  'admin',
  'provider',
  'soldOut',
  'alreadyBought',
  'couponGone',
  'planChanged',
  'late',
  'mismatch',
] as const;
export type RefundCause = (typeof refundCauses)[number];

/** Why an admin should look at an order. */
export const orderFlags = ['shortfall', 'dispute', 'partialRefund', 'mismatch', 'refundFailed'] as const;

export const declines = [
  'declined',
  'insufficientFunds',
  'expiredCard',
  'authentication',
  'noCard',
  'windowExpired',
] as const;
export type Decline = (typeof declines)[number];

export const providerNames = ['stripe', 'toss', 'mock'] as const;
export type ProviderName = (typeof providerNames)[number];

/** The mock provider's cards. `lapsing` pays at checkout and is declined at every renewal. */
export const mockCards = ['card', 'declining', 'lapsing'] as const;
export const mockMethods = [...mockCards, 'bank'] as const;
export type MockMethod = (typeof mockMethods)[number];

export const payerCountries = ['KR', 'US', 'JP', 'CN', 'DE', 'FR', 'GB', 'CA', 'AU'] as const;

export const refundWindowDays = 7;
