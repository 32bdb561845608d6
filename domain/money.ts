export const currencies = ['cash', 'paint'] as const;
export type Currency = (typeof currencies)[number];

export const wonPer: Record<Currency, number> = { cash: 1, paint: 20 };

export const tickets = [
  'characterCreate',
  'characterReroll',
  'trpgCreate',
  'trpgReroll',
  'imageCreate',
  'imageCorrection',
  'imageReroll',
  'worldCreate',
  'aiEpisodeCreate',
] as const;
export type Ticket = (typeof tickets)[number];

export const assets = [...currencies, ...tickets] as const;
export type Asset = (typeof assets)[number];

export function isCurrency(asset: string): asset is Currency {
  return currencies.includes(asset as Currency);
}

export const entryPoints = [
  'character-create-normal',
  'character-create-trpg',
  'character-regenerate-normal',
  'character-regenerate-trpg',
  'character-image-regenerate',
  'image-generation-start',
  'novel-illustration',
  'character-chat-start',
  'chat-turn',
  'tarot-reading',
  'world-enhance',
  'relationships-generate',
  'ai-episode',
  'continuity-check',
  'bible-backfill',
  'partial-enhance',
  'continue-writing',
  'brainstorm',
  'outline-plan',
  'style-learn',
  'episode-purchase',
  'tip',
] as const;
export type EntryPoint = (typeof entryPoints)[number];

/** How the history sorts what happened to a balance. */
export const movements = ['received', 'used', 'refunded', 'expired'] as const;
export type Movement = (typeof movements)[number];

export const planTiers = ['free', 'lite', 'pro', 'author'] as const;
export type PlanTier = (typeof planTiers)[number];

export interface Size {
  characters: number;
  units: number;
}

/** One unit for each `charactersPerUnit` that is started. */
export function sizeOf(characters: number, charactersPerUnit: number): Size {
  return { characters, units: Math.max(1, Math.ceil(characters / charactersPerUnit)) };
}

export const otherCurrency = { cash: 'paint', paint: 'cash' } as const;

export interface Price {
  currency: Currency;
  amount: number;
  /** So much of the other currency goes with every `per` of this one. As a rate, it holds for any multiple. */
  plus?: { amount: number; per: number };
}

/** What is due in the other currency beside this `amount`. */
export function plusOf({ plus }: Price, amount: number): number {
  return plus ? Math.ceil((amount * plus.amount) / plus.per) : 0;
}

/** What a price takes of one asset, and how much of that the user has. */
export interface Cost {
  asset: Asset;
  amount: number;
  balance: number;
}

export function costsOf({ asset, amount, balance, also = [] }: Quote): Cost[] {
  return asset === 'free' ? [] : [{ asset, amount, balance }, ...also];
}

export const isCovered = ({ amount, balance }: Cost): boolean => balance >= amount;

/** What one action would cost this user now. */
export interface Quote {
  entryPoint: EntryPoint;
  /** Sent back as `quote` to accept exactly this price. */
  token: string;
  /** What pays: a free use, a ticket or a currency. */
  asset: Asset | 'free';
  amount: number;
  /** How much of `asset` the user has; for a free use, how many are left. */
  balance: number;
  /** What it takes besides `asset`. */
  also?: Cost[];
  affordable: boolean;
  /** Which of its kinds this buys, where an entry point sells several, as a chat does its tiers. */
  name?: string;
  /** How many free uses it takes, where that is not one. */
  freeUses?: number;
  /** What an admin wrote for this entry point's confirmation. */
  message?: string;
  /** The price once free uses and tickets have run out. */
  listPrice: Price;
  /** For work that is priced by size: how much text there is, and how many times the entry point's price that makes. */
  size?: Size & { unitAmount: number };
}
