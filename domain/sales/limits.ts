export const saleLimits = { episodesAtOnce: 50, refundReason: 200, daysUntilConfirmed: 7 } as const;
