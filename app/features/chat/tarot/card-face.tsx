import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { cardsById, type CardId, type TarotCard } from '#domain/chat/tarot/deck.ts';
import { emblems, star } from './card-emblems.ts';
import { courtSigns, pipLayouts, pips } from './card-pips.ts';

const gold = '#f3d9a4';
const units = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

function numeral(card: TarotCard): string {
  const number = card.type === 'major' ? card.number : card.rank;
  if (card.type === 'minor' && number > 10) return '';
  return 'X'.repeat(Math.floor(number / 10)) + (units[number % 10] ?? '') || '0';
}

/** The picture is decorative: write the card's name beside it. */
function Frame({ className, children }: { className?: string; children: ReactNode }): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="-50 -80 100 160"
      fill="none"
      stroke={gold}
      strokeLinecap="round"
      strokeLinejoin="round"
      className={clsx('block w-full rounded-cover bg-night', className)}
    >
      <rect x="-45" y="-75" width="90" height="150" rx="5" strokeWidth="0.9" />
      <path
        d="M-35-71H35a6 6 0 0 0 6 6V65a6 6 0 0 0-6 6H-35a6 6 0 0 0-6-6V-65a6 6 0 0 0 6-6Z"
        strokeWidth="0.4"
      />
      {children}
    </svg>
  );
}

function Art({ card }: { card: TarotCard }): ReactElement {
  if (card.type === 'major') {
    return (
      <>
        <circle r="37" fill={gold} fillOpacity="0.08" strokeWidth="0.4" strokeDasharray="0.1 3" />
        <path d={emblems[card.id]} strokeWidth="1.4" />
      </>
    );
  }
  const pip = pips[card.suit];
  const layout = pipLayouts[card.rank];
  if (layout)
    return (
      <>
        {layout.map(([x, y]) => (
          <path key={`${x} ${y}`} d={pip} transform={`translate(${x} ${y}) scale(1.1)`} />
        ))}
      </>
    );
  const sign = courtSigns[card.rank];
  return (
    <>
      {sign && <path d={sign} transform="translate(0 -32) scale(1.5)" strokeWidth="0.9" />}
      <path
        d={pip}
        transform={sign ? 'translate(0 18) scale(2.4)' : 'scale(3.2)'}
        strokeWidth={sign ? 0.55 : 0.45}
      />
    </>
  );
}

export function CardFace({
  id,
  reversed,
  className,
}: {
  id: CardId;
  reversed?: boolean;
  className?: string;
}): ReactElement {
  const card = cardsById[id];
  return (
    <Frame className={clsx(reversed && 'rotate-180', className)}>
      <text
        y="-57"
        textAnchor="middle"
        fontSize="9"
        letterSpacing="1"
        fill={gold}
        stroke="none"
        fontFamily="serif"
      >
        {numeral(card)}
      </text>
      <Art card={card} />
      <path d={`${star(4, 4, 1, 61)}M-22 61h14M8 61h14`} strokeWidth="0.5" />
    </Frame>
  );
}

export function CardBack({ className }: { className?: string }): ReactElement {
  return (
    <Frame className={className}>
      <path d="M0-58L32 0L0 58L-32 0Z" strokeWidth="0.4" />
      <circle r="19" strokeWidth="0.6" />
      <path d={star(8, 15, 5) + star(4, 6, 1.5, -34) + star(4, 6, 1.5, 34)} strokeWidth="0.8" />
    </Frame>
  );
}
