import type { ReactNode } from 'react';
import { splitNarration } from '#domain/chat/narration.ts';

/** Narration is set in the story's typeface, and upright: Hangul, kana and Han have no italics. */
export function Narrated({ text, writing }: { text: string; writing?: boolean }): ReactNode {
  return splitNarration(text, writing).map((part, index) =>
    part.isNarration ? (
      <em key={index} className="font-serif not-italic">
        {part.text}
      </em>
    ) : (
      part.text
    ),
  );
}
