export const saleLimits = { episodesAtOnce: 50, refundReason: 200, daysUntilConfirmed: 7 } as const;

/** Amounts are in cash. */
export const tipLimits = { min: 100, max: 100_000, usual: 1000, message: 200, perMinute: 10 } as const;

export const settlementLimits = {
  bank: 40,
  holder: 60,
  transferReference: 60,
  /** A sheet ends at row 1,048,576. */
  workbookRows: 1_000_000,
  yearsPayeeIsKept: 5,
} as const;
