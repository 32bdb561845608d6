import type { Inputs } from '#app/lib/api.ts';
import type { Episode, ReaderData } from './episode.ts';

// Past Remix, which would read the whole episode again after each. Reading goes on if one of them fails.

export function report<Name extends 'open' | 'savePosition'>(
  name: Name,
  input: Inputs['reading'][Name],
): void {
  const headers = { 'Content-Type': 'application/json' };
  fetch(`/api/trpc/reading.${name}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(input),
    keepalive: true,
  }).catch(() => undefined);
}

let ahead: ReaderData | undefined;

/** Fetches an episode before it is asked for. Returns the function that forgets it. */
export function readAhead(episodeId: string, settings: ReaderData['settings']): () => void {
  const fetching = new AbortController();
  async function read<Data>(procedure: string): Promise<Data | undefined> {
    const response = await fetch(
      `/api/trpc/${procedure}?input=${encodeURIComponent(JSON.stringify({ episodeId }))}`,
      {
        signal: fetching.signal,
        priority: 'low',
      },
    );
    return ((await response.json()) as { result?: { data: Data } }).result?.data;
  }
  Promise.all([read<Omit<Episode, 'cast'>>('reading.episode'), read<Episode['cast']>('groups.castAt')])
    .then(([episode, cast]) => (ahead = episode && cast && { episode: { ...episode, cast }, settings }))
    .catch(() => undefined);
  return () => {
    fetching.abort();
    ahead = undefined;
  };
}

/** The episode, if it was fetched ahead. Only now does it count as opened. */
export function takeAhead(episodeId: string | undefined): ReaderData | undefined {
  if (!ahead || ahead.episode.id !== episodeId || ahead.episode.access === 'locked') return undefined;
  report('open', { episodeId });
  return ahead;
}
