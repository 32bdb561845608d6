export const settlementStatuses = ['pending', 'confirmed', 'settled', 'paid', 'cancelled'] as const;

/** Turns with a creator's character, and turns with a novel's cast. */
export const royaltySources = ['character', 'cast'] as const;
export type RoyaltySource = (typeof royaltySources)[number];
export const earningSources = ['episode', 'tip', ...royaltySources] as const;

const kindsBySource = { episode: 'sale', tip: 'tip', character: 'royalty', cast: 'royalty' } as const;

/** What a settlement row is called. Its stored `kind` says only whether it adds or takes back. */
export function kindOfRow(row: {
  kind: 'sale' | 'reversal';
  source: keyof typeof kindsBySource;
}): 'sale' | 'tip' | 'royalty' | 'reversal' {
  return row.kind === 'reversal' ? row.kind : kindsBySource[row.source];
}

/** The author's share is rounded down, and the fee is the rest. */
export function splitRevenue(
  won: number,
  sharePercent: number,
): { authorRevenue: number; platformFee: number } {
  const authorRevenue = Math.floor((won * sharePercent) / 100);
  return { authorRevenue, platformFee: won - authorRevenue };
}

/** A statement with nothing to pay is `carried`: its balance opens the author's next one. */
export const statementStates = ['due', 'paid', 'carried'] as const;

const downToTen = (won: number): number => Math.floor(won / 10) * 10;

/** Income tax of 3% and local tax of 10% of that, each cut down to ₩10. A balance below zero pays nothing. */
export function withhold(balance: number): { incomeTax: number; localTax: number; netAmount: number } {
  const payable = Math.max(balance, 0);
  const incomeTax = downToTen((payable * 3) / 100);
  const localTax = downToTen(incomeTax / 10);
  return { incomeTax, localTax, netAmount: payable - incomeTax - localTax };
}

/** Both are YYYY-MM. */
export function monthAfter(month: string): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + 1);
  return first.toISOString().slice(0, 7);
}

/** How settlement records name an author's plan, in every language. */
export const authorPlanNames = { free: 'FREE', lite: 'Lite', pro: 'Pro', author: 'Author' } as const;
