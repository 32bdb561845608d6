import { useNavigation } from '@remix-run/react';
import { useCallback, useEffect, useRef, useState, type RefObject } from 'react';
import { mutate } from '#app/lib/call.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import type { Episode } from './episode.ts';
import { report } from './progress.ts';
import { measure } from './use-place.ts';

export type SavedPlace = NonNullable<Episode['mine']['position']>;

/** The server notes the episode of a whole page. One that is reached from another page is noted here, once. */
export function useOpened({ id: episodeId, access }: Episode): void {
  const userId = useViewer()?.id;
  const isDue = useRef(useHydrated() && access !== 'locked');
  useEffect(() => {
    if (!isDue.current) return;
    isDue.current = false;
    void (userId ? report(userId, { episodeId }) : mutate('reading.open', { episodeId }));
  }, [userId, episodeId]);
}

const restMs = 1200;

/**
 * Saves once the scrolling rests, and at once on leaving. The very top is no news, and keeps the saved place. So
 * does a tab that has fallen behind: it gets `newer` to offer, until the reader passes it, goes there or stays.
 */
export function useSavedPlace(
  text: RefObject<HTMLElement>,
  { id: episodeId, access, mine }: Episode,
): { newer: SavedPlace | null; accept: () => void; stay: () => void } {
  const viewer = useViewer();
  const userId = access === 'locked' ? undefined : viewer?.id;
  const [onArrival] = useState(mine.position);
  const [newer, setNewer] = useState<SavedPlace | null>(null);
  /** The saved percentages that this tab may replace: the one that it last saw, and those sent since. */
  const knows = useRef<number[]>([]);
  const unsaved = useRef<ReturnType<typeof measure>>();
  const leaving = useNavigation().state !== 'idle';

  const save = useCallback(() => {
    const place = unsaved.current;
    unsaved.current = undefined;
    if (!place || !userId) return;
    const sent = [...new Set([...knows.current, place.percent])];
    knows.current = sent;
    void report(userId, { episodeId, place: { ...place, knows: sent } }).then((answer) => {
      if (!answer || knows.current !== sent) return;
      // Two saves of its own may have crossed on the way.
      const kept = answer.newer?.percent ?? place.percent;
      knows.current = sent.includes(kept) ? [kept] : [];
      setNewer(sent.includes(kept) ? null : answer.newer);
    });
  }, [userId, episodeId]);

  useEffect(() => {
    if (!text.current) return;
    let last = measure(text.current);
    let timer: number | undefined;
    // A tab that is reloaded or restored arrives where it once was, which may be long out of date.
    const isBehind = onArrival?.blockId && last.percent > 0 && last.percent < onArrival.percent;
    knows.current = onArrival && (!isBehind || last.blockId === onArrival.blockId) ? [onArrival.percent] : [];
    // Such as an episode that fits the screen, and is never scrolled.
    if (last.percent > (onArrival?.percent ?? 0) && (window.scrollY === 0 || !onArrival?.percent)) note(last);

    function note(place: typeof last): void {
      last = unsaved.current = place;
      clearTimeout(timer);
      timer = window.setTimeout(save, restMs);
    }
    function onScroll(): void {
      const place = text.current && measure(text.current);
      if (place?.percent && (place.percent !== last.percent || place.blockId !== last.blockId)) note(place);
    }
    window.addEventListener('scroll', onScroll, { passive: true });
    return () => {
      clearTimeout(timer);
      window.removeEventListener('scroll', onScroll);
    };
  }, [text, onArrival, save]);

  useEffect(() => {
    document.addEventListener('visibilitychange', save);
    return () => {
      document.removeEventListener('visibilitychange', save);
      save();
    };
  }, [save, leaving]);

  function accept(): void {
    if (newer) knows.current = [newer.percent];
    unsaved.current = undefined;
    setNewer(null);
  }
  function stay(): void {
    accept();
    if (text.current) unsaved.current = measure(text.current);
    save();
  }
  return { newer, accept, stay };
}
