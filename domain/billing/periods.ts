import { planTiers, type PlanTier } from '../money.ts';
import { after, day, dayOf, second } from '../time.ts';

export const subscriptionStates = ['active', 'pastDue', 'suspended', 'expired'] as const;
export const failuresBeforeSuspension = 3;
/** A subscriber hears of a higher price at least this long before they pay it. */
export const priceNoticeDays = 30;

export interface Period {
  start: Date;
  end: Date;
}

export function isAbove(tier: PlanTier, other: PlanTier): boolean {
  return planTiers.indexOf(tier) > planTiers.indexOf(other);
}

/** The anchor's day of the next month, or that month's last day: 31 January, 28 February, 31 March. */
export function monthAfter(start: Date, anchor: Date, timeZone: string): Date {
  const from = new Date(dayOf(start, timeZone));
  const [year, month] = [from.getUTCFullYear(), from.getUTCMonth()];
  const anchorDay = Number(dayOf(anchor, timeZone).slice(8));
  const to = Math.min(Date.UTC(year, month + 1, anchorDay), Date.UTC(year, month + 2, 0));
  return after(start, Math.round((to - from.getTime()) / day) * day);
}

/** The new plan for the seconds that are left, less what was paid for them on the old one. */
export function prorate(
  fromWon: number,
  toWon: number,
  { start, end }: Period,
  now: Date,
): { seconds: number; charge: number; credit: number } {
  const whole = Math.round((end.getTime() - start.getTime()) / second);
  const seconds = Math.min(whole, Math.max(0, Math.floor((end.getTime() - now.getTime()) / second)));
  const charge = Math.floor((toWon * seconds) / whole);
  const difference = Math.max(0, Math.floor(((toWon - fromWon) * seconds) / whole));
  return { seconds, charge, credit: charge - difference };
}
