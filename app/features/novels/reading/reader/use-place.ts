import { useEffect, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';

export interface Place {
  /** The paragraph at the top of the screen. */
  blockId: string;
  percent: number;
  /** True while scrolling on through the text, when the bars step aside. */
  immersed: boolean;
}

/** Where a paragraph lands when its anchor is opened, and a little further, so that it is the one found. */
export function readingLine(): number {
  return parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) + 4;
}

function blockAt(text: HTMLElement, line: number): HTMLElement | undefined {
  const blocks = text.querySelectorAll<HTMLElement>('[data-block]');
  let [low, high] = [0, blocks.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((blocks[middle]?.getBoundingClientRect().bottom ?? 0) < line) low = middle + 1;
    else high = middle;
  }
  return blocks[low];
}

export function measure(text: HTMLElement): Omit<Place, 'immersed'> {
  const line = readingLine();
  const { top, bottom } = text.getBoundingClientRect();
  const [behind, left] = [Math.max(0, line - top), bottom - window.innerHeight];
  return {
    blockId: blockAt(text, line)?.dataset.block ?? '',
    percent: left <= 0 ? 100 : Math.floor((behind * 100) / (behind + left)),
  };
}

/** Notes the words at the top of the screen, and returns the function that scrolls back to them. */
function markPlace(text: HTMLElement | null): () => void {
  const line = readingLine();
  const block = text && text.getBoundingClientRect().top < line ? blockAt(text, line) : undefined;
  if (!block) return () => undefined;
  const before = block.getBoundingClientRect();
  const share = Math.max(0, line - before.top) / (before.height || 1);
  return () => {
    const { top, height } = block.getBoundingClientRect();
    window.scrollBy({ top: top + share * height - Math.max(line, before.top), behavior: 'instant' });
  };
}

/** For a change that lays the text out anew. */
export function keepingPlace(text: HTMLElement | null, change: () => void): void {
  const restore = markPlace(text);
  flushSync(change);
  restore();
}

const jitter = 12;

export function usePlace(text: RefObject<HTMLElement>, firstBlockId: string): Place {
  const [place, setPlace] = useState({ blockId: firstBlockId, percent: 0, immersed: false });
  useEffect(() => {
    let lastY = window.scrollY;
    let forward = false;
    let width = window.innerWidth;
    let restore = markPlace(text.current);
    function update(): void {
      if (!text.current) return;
      // Turning the phone lays the text out anew as well.
      if (width !== window.innerWidth) restore();
      width = window.innerWidth;
      restore = markPlace(text.current);
      const moved = window.scrollY - lastY;
      if (Math.abs(moved) > jitter) [forward, lastY] = [moved > 0, window.scrollY];
      const { blockId, percent } = measure(text.current);
      setPlace({ blockId, percent, immersed: forward && percent > 0 && percent < 100 });
    }
    update();
    window.addEventListener('scroll', update, { passive: true });
    window.addEventListener('resize', update);
    return () => {
      window.removeEventListener('scroll', update);
      window.removeEventListener('resize', update);
    };
  }, [text]);
  return place;
}
