import type { CardId } from './tarot/deck.ts';

export const spreadNames = ['three', 'single'] as const;
export type Spread = (typeof spreadNames)[number];

export const positions = ['past', 'present', 'future', 'today'] as const;

export const spreads: Record<Spread, (typeof positions)[number][]> = {
  three: ['past', 'present', 'future'],
  single: ['today'],
};

export interface DrawnCard {
  id: CardId;
  position: (typeof positions)[number];
  reversed: boolean;
}
