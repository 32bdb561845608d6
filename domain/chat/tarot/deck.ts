const majorArcana = [
  'fool',
  'magician',
  'highPriestess',
  'empress',
  'emperor',
  'hierophant',
  'lovers',
  'chariot',
  'strength',
  'hermit',
  'wheel',
  'justice',
  'hangedMan',
  'death',
  'temperance',
  'devil',
  'tower',
  'star',
  'moon',
  'sun',
  'judgement',
  'world',
] as const;
export type MajorCard = (typeof majorArcana)[number];

export const suits = ['wands', 'cups', 'swords', 'pentacles'] as const;
export type Suit = (typeof suits)[number];

/** 1 is the ace, and 11 to 14 are the page, knight, queen and king. */
const ranks = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14] as const;
export type Rank = (typeof ranks)[number];

/** Also the key of its `name`, `upright` and `reversed` texts in the `deck` namespace. */
export type CardId = MajorCard | `${Suit}${Rank}`;

export type TarotCard =
  { type: 'major'; id: MajorCard; number: number } | { type: 'minor'; id: CardId; suit: Suit; rank: Rank };

export const deck: readonly TarotCard[] = [
  ...majorArcana.map((id, number): TarotCard => ({ type: 'major', id, number })),
  ...suits.flatMap((suit) =>
    ranks.map((rank): TarotCard => ({ type: 'minor', id: `${suit}${rank}`, suit, rank })),
  ),
];

export const cardsById = Object.fromEntries(deck.map((card) => [card.id, card])) as Record<CardId, TarotCard>;
