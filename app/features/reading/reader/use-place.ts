import { useNavigation } from '@remix-run/react';
import { useCallback, useEffect, useRef, useState, type RefObject } from 'react';
import { report } from './background.ts';

export interface Place {
  /** The paragraph at the top of the screen. */
  blockId: string;
  percent: number;
  /** True while scrolling on through the text, when the bars step aside. */
  immersed: boolean;
}

/** Where a paragraph lands when its anchor is opened, and a little further, so that it is the one found. */
function readingLine(): number {
  return parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) + 4;
}

function measure(text: HTMLElement): Omit<Place, 'immersed'> {
  const line = readingLine();
  const blocks = text.querySelectorAll<HTMLElement>('[data-block]');
  let [low, high] = [0, blocks.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((blocks[middle]?.getBoundingClientRect().bottom ?? 0) < line) low = middle + 1;
    else high = middle;
  }
  const { top, bottom } = text.getBoundingClientRect();
  const [behind, left] = [Math.max(0, line - top), bottom - window.innerHeight];
  return {
    blockId: blocks[low]?.dataset.block ?? '',
    percent: left <= 0 ? 100 : Math.floor((behind * 100) / (behind + left)),
  };
}

const jitter = 12;

export function usePlace(text: RefObject<HTMLElement>, firstBlockId: string): Place {
  const [place, setPlace] = useState({ blockId: firstBlockId, percent: 0, immersed: false });
  useEffect(() => {
    let lastY = window.scrollY;
    let forward = false;
    function update(): void {
      if (!text.current) return;
      const moved = window.scrollY - lastY;
      if (Math.abs(moved) > jitter) [forward, lastY] = [moved > 0, window.scrollY];
      const { blockId, percent } = measure(text.current);
      setPlace({ blockId, percent, immersed: forward && percent > 0 && percent < 100 });
    }
    update();
    window.addEventListener('scroll', update, { passive: true });
    return () => window.removeEventListener('scroll', update);
  }, [text]);
  return place;
}

const restMs = 1200;

/** Saves once the scrolling rests, and at once on leaving. The very top is no news, and keeps the saved place. */
export function useSavedPlace(episodeId: string, { blockId, percent }: Place, enabled: boolean): void {
  const unsaved = useRef<Omit<Place, 'immersed'>>();
  const leaving = useNavigation().state !== 'idle';
  const save = useCallback(() => {
    if (unsaved.current) report('savePosition', { episodeId, ...unsaved.current });
    unsaved.current = undefined;
  }, [episodeId]);

  useEffect(() => {
    if (!enabled || percent === 0) return;
    unsaved.current = { blockId, percent };
    const timer = setTimeout(save, restMs);
    return () => clearTimeout(timer);
  }, [enabled, blockId, percent, save]);

  useEffect(() => {
    document.addEventListener('visibilitychange', save);
    return () => {
      document.removeEventListener('visibilitychange', save);
      save();
    };
  }, [save, leaving]);
}
