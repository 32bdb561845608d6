export const dashboardPeriods = [7, 30, 90] as const;
export const defaultPeriod = 30;

/** Retention is the share of members who came back on these days after signing up. */
export const retentionDays = [1, 7, 30] as const;

/** How many episodes the read-through chart shows at once. */
export const readThroughWindow = 30;

/** Models are billed in dollars. `WON_PER_USD` changes the first rate, and an admin can type another. */
export const wonPerDollar = { initial: 1400, max: 9999 } as const;
