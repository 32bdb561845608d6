import { textLength } from '#domain/text.ts';
import { castOf } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { assertPaidFor, storyEpisodes } from './episodes.ts';
import { extractEntries, resolveThreads, type Thread } from './extract.ts';
import { latestEntries, type Knowable } from './notes.ts';
import { indexEpisode } from './passages.ts';
import type { Reading } from './store.ts';

const episodesAtOnce = 5;
const mostNames = 300;
const mostThreads = 40;

async function knownNames(ctx: UserContext, whole: Knowable): Promise<string[]> {
  const { members } = await castOf(ctx, whole.novelId);
  const noted = await latestEntries(ctx, whole, 'character', mostNames);
  return [...members, ...noted].map(({ name }) => name);
}

/** As the bible has them before an episode, changed by the readings that are not saved yet. */
async function threadsBefore(
  ctx: UserContext,
  whole: Knowable,
  episodeId: string,
  unsaved: Reading[],
): Promise<Thread[]> {
  const place = whole.episodes.findIndex(({ id }) => id === episodeId);
  const before = { ...whole, episodes: whole.episodes.slice(0, Math.max(0, place)) };
  const saved = await latestEntries(ctx, before, 'thread', mostThreads);
  const open = new Map<string, Thread>(saved.toReversed().map((note) => [note.name, note]));
  for (const entry of unsaved.flatMap(({ entries }) => entries).filter(({ kind }) => kind === 'thread')) {
    if (entry.resolves) open.delete(entry.name);
    else open.set(entry.name, entry);
  }
  return [...open.values()].slice(-mostThreads);
}

/** Has the model read some episodes, given in the order of the story. The caller saves the readings. */
export async function readEpisodes(
  ctx: UserContext,
  novelId: string,
  episodeIds: string[],
  signal: AbortSignal,
  paidCharacters?: number,
): Promise<Reading[]> {
  const whole: Knowable = { novelId, episodes: await storyEpisodes(ctx, novelId), audience: 'author' };
  const names = new Set(await knownNames(ctx, whole));
  const readings: Reading[] = [];
  let characters = 0;
  for (let start = 0; start < episodeIds.length; start += episodesAtOnce) {
    const outcomes = await Promise.allSettled(
      episodeIds.slice(start, start + episodesAtOnce).map(async (id): Promise<Reading> => {
        const indexed = await indexEpisode(ctx, novelId, id);
        characters += textLength(indexed.text);
        assertPaidFor(characters, paidCharacters);
        return { ...indexed, entries: await extractEntries(ctx, indexed.text, [...names], signal) };
      }),
    );
    for (const outcome of outcomes) {
      if (outcome.status === 'rejected') throw outcome.reason;
      const { episodeId, text, entries } = outcome.value;
      const open = await threadsBefore(ctx, whole, episodeId, readings);
      const ended = await resolveThreads(ctx, text, open, signal);
      readings.push({ ...outcome.value, entries: [...entries, ...ended] });
      for (const { kind, name } of entries) if (kind === 'character') names.add(name);
    }
  }
  return readings;
}
