import { useSyncExternalStore } from 'react';
import type { RootData } from '#app/root.tsx';
import { useRootData } from './root-data.ts';

const tick = 30_000;
const firstSeen = new WeakMap<RootData, number>();

function subscribe(onTick: () => void): () => void {
  const timer = setInterval(onTick, tick);
  return () => clearInterval(timer);
}

function ageOf(data: RootData): number {
  const seen = firstSeen.get(data) ?? Date.now();
  firstSeen.set(data, seen);
  return Math.floor((Date.now() - seen) / tick) * tick;
}

/** The server's time in milliseconds, so that hydration matches. It then moves on while the page is open. */
export function useNow(): number {
  const data = useRootData();
  return (
    Date.parse(data.now) +
    useSyncExternalStore(
      subscribe,
      () => ageOf(data),
      () => 0,
    )
  );
}
