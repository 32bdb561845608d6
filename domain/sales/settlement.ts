export const settlementStatuses = ['pending', 'confirmed', 'settled', 'paid', 'cancelled'] as const;

/** The author's share is rounded down, and the fee is the rest. */
export function splitRevenue(
  won: number,
  sharePercent: number,
): { authorRevenue: number; platformFee: number } {
  const authorRevenue = Math.floor((won * sharePercent) / 100);
  return { authorRevenue, platformFee: won - authorRevenue };
}
