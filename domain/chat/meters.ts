import type { Relationship } from '../characters/vocabulary.ts';

export const meterNames = [
  'affection',
  'intimacy',
  'trust',
  'jealousy',
  'happiness',
  'interest',
  'understanding',
  'tension',
] as const;
export type MeterName = (typeof meterNames)[number];
export type Meters = Record<MeterName, number>;

export const meterMax = 100;

export function mapMeters<Value>(valueOf: (name: MeterName) => Value): Record<MeterName, Value> {
  return Object.fromEntries(meterNames.map((name) => [name, valueOf(name)])) as Record<MeterName, Value>;
}

// prettier-ignore
const defaults: Meters = { affection: 30, intimacy: 20, trust: 40, jealousy: 10, happiness: 50, interest: 40, understanding: 25, tension: 20 };

const byRelationship: Partial<Record<Relationship, Partial<Meters>>> = {
  lover: { affection: 60, intimacy: 50, trust: 70 },
  friend: { affection: 40, trust: 60, interest: 50 },
  rival: { affection: 10, trust: 20, tension: 60 },
};

export function startingMeters(relationship: Relationship): Meters {
  return { ...defaults, ...byRelationship[relationship] };
}

/** How far a meter may rise in a day, and how far it may fall. */
// prettier-ignore
export const dailyCaps: Meters = { affection: 20, intimacy: 15, trust: 15, jealousy: 25, happiness: 30, interest: 25, understanding: 20, tension: 30 };

export const actions = ['love', 'like', 'miss', 'gift', 'praise', 'interest', 'promise', 'secret'] as const;
export type Action = (typeof actions)[number];

// prettier-ignore
export const cooldownSeconds: Record<Action, number> = { love: 300, like: 180, miss: 240, gift: 600, praise: 120, interest: 180, promise: 300, secret: 600 };

export const statusEvents = {
  affection: { type: 'milestone', emoji: '💗' },
  intimacy: { type: 'milestone', emoji: '🧶' },
  trust: { type: 'milestone', emoji: '🤝' },
  understanding: { type: 'milestone', emoji: '💡' },
  jealousy: { type: 'warning', emoji: '🔥' },
  tension: { type: 'warning', emoji: '⚡' },
  gift: { type: 'special', emoji: '🎁' },
  promise: { type: 'special', emoji: '🤙' },
  secret: { type: 'special', emoji: '🔑' },
} as const;

export interface StatusEvent {
  id: keyof typeof statusEvents;
  /** The value that the meter reached. A special event has none. */
  level?: number;
}

/** What the model makes of a turn. */
export interface Proposal {
  amounts: Meters;
  actions: Action[];
}

/** What the rules let through. */
export interface Outcome extends Proposal {
  blocked: Action[];
  events: StatusEvent[];
}
