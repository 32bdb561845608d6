import { query } from '#app/lib/call.ts';
import type { ReaderData } from './episode.ts';

let ahead: ReaderData | undefined;

/** Fetches an episode before it is asked for. Returns the function that forgets it. */
export function readAhead(episodeId: string, settings: ReaderData['settings']): () => void {
  let isWanted = true;
  void Promise.all([
    query('reading.episode', { episodeId }),
    query('groups.castAt', { episodeId }),
    query('plays.offer', { episodeId }),
  ]).then(([{ data: episode }, { data: cast }, { data: play }]) => {
    if (isWanted && episode && cast && play !== undefined)
      ahead = { episode: { ...episode, cast, play }, settings };
  });
  return () => {
    isWanted = false;
    ahead = undefined;
  };
}

export function takeAhead(episodeId: string | undefined): ReaderData | undefined {
  return ahead?.episode.id === episodeId && ahead?.episode.access !== 'locked' ? ahead : undefined;
}
