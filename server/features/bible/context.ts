import { and, not, sql } from 'drizzle-orm';
import { episodeLabel } from '#domain/novels/label.ts';
import { estimateTokens } from '#domain/tokens.ts';
import { asData } from '#server/features/base/index.ts';
import {
  accessOf,
  findEpisode,
  isHidden,
  isPublished,
  ownNovel,
  readerOf,
} from '#server/features/novels/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { episodeIn, storyEpisodes, type StoryEpisode } from './episodes.ts';
import { latestEntries, recalledEntries, recalledPassages, type Knowable, type Note } from './notes.ts';
import { withIndex } from './passages.ts';

export interface StoryContext {
  /** Ready for a prompt, with users' text inside tags. Empty when nothing is known. */
  text: string;
  /** What the text holds, the most relevant first. */
  notes: Note[];
}

interface Wanted {
  /** What the prompt is about. It decides what is recalled. */
  about: string;
  budgetTokens: number;
}

const guidance =
  'What the story has established so far, with the episode of each. Where two lines disagree, the later episode holds.';

const sections: Record<Note['kind'], string> = {
  summary: 'episode_summaries',
  character: 'character_states',
  place: 'places',
  thread: 'open_threads',
  passage: 'earlier_passages',
};

const frameTokens = estimateTokens(
  [guidance, ...Object.values(sections).map((label) => asData(label, ''))].join('\n'),
);

export function lineOf({ episode, name, text }: Note): string {
  return `[${episodeLabel(episode.label, 'en')}] ${name && `${name}: `}${text.replace(/\s+/g, ' ')}`;
}

/** Each list first gets its share of the tokens, and then whatever the others left. */
export function choose(lists: [notes: Note[], share: number][], tokens: number): Note[] {
  const chosen = new Map<string, Note>();
  let left = tokens;
  function take(notes: Note[], allowance: number): void {
    const floor = Math.max(0, left - allowance);
    for (const note of notes) {
      const cost = estimateTokens(asData('', lineOf(note)));
      if (chosen.has(note.id) || left - cost < floor) continue;
      chosen.set(note.id, note);
      left -= cost;
    }
  }
  for (const [notes, share] of lists) take(notes, tokens * share);
  for (const [notes] of lists) take(notes, left);
  return [...chosen.values()];
}

function render(notes: Note[]): string {
  const inOrder = notes.toSorted((a, b) => a.episode.number - b.episode.number || a.position - b.position);
  const parts = Object.entries(sections).flatMap(([kind, label]) => {
    const lines = inOrder.filter((note) => note.kind === kind).map(lineOf);
    return lines.length > 0 ? [asData(label, lines.join('\n'))] : [];
  });
  return parts.length > 0 ? [guidance, ...parts].join('\n') : '';
}

async function contextOf(
  services: Services,
  knowable: Knowable,
  { about, budgetTokens }: Wanted,
): Promise<StoryContext> {
  const [entries, passages, summaries, characters, places, threads] = await Promise.all([
    recalledEntries(services, knowable, about),
    recalledPassages(services, knowable, about),
    latestEntries(services, knowable, 'summary', 10),
    latestEntries(services, knowable, 'character', 12),
    latestEntries(services, knowable, 'place', 5),
    latestEntries(services, knowable, 'thread', 15),
  ]);
  // An old state that is recalled comes with the newest, which may have overturned it.
  const names = entries.filter(({ kind }) => kind === 'character').map(({ name }) => name);
  const newest =
    names.length > 0 ? await latestEntries(services, knowable, 'character', names.length, names) : [];
  const relevant = entries.flatMap((entry) => [entry, ...newest.filter(({ name }) => name === entry.name)]);
  const notes = choose(
    [
      [relevant, 0.25],
      [passages, 0.3],
      [summaries, 0.2],
      [threads, 0.1],
      [characters, 0.1],
      [places, 0.05],
    ],
    budgetTokens - frameTokens,
  );
  return { text: render(notes), notes };
}

interface Place {
  novelId: string;
  /** The episode that is being written, or null for one that comes after all the others. */
  episodeId: string | null;
}

/** The user's own novel before an episode, earlier drafts included. */
export async function storyBefore(ctx: UserContext, { novelId, episodeId }: Place): Promise<Knowable> {
  await ownNovel(ctx, novelId);
  async function list(): Promise<StoryEpisode[]> {
    const story = await storyEpisodes(ctx, novelId);
    return episodeId ? story.slice(0, story.indexOf(episodeIn(story, episodeId))) : story;
  }
  return { novelId, episodes: await withIndex(ctx, novelId, list), audience: 'author' };
}

/** Bible entries and recalled passages for writing an episode. The text is never over the budget. */
export async function storyContext(ctx: UserContext, request: Place & Wanted): Promise<StoryContext> {
  return contextOf(ctx, await storyBefore(ctx, request), request);
}

/** A reply does not wait for a whole novel to be indexed. The schedule does the rest. */
const mostIndexedForReader = 10;

/** The same for a reader's chat: from the published episodes up to and including one, and only those that they may read. */
export async function readerContext(
  ctx: UserContext,
  episodeId: string,
  wanted: Wanted,
): Promise<StoryContext> {
  const { id: novelId } = (await findEpisode(ctx, episodeId)).novel;
  const readable = and(isPublished, not(isHidden), sql`${accessOf(readerOf(ctx))} <> 'locked'`);
  async function list(): Promise<StoryEpisode[]> {
    const story = await storyEpisodes(ctx, novelId, readable);
    return story.slice(0, story.indexOf(episodeIn(story, episodeId)) + 1);
  }
  const episodes = await withIndex(ctx, novelId, list, mostIndexedForReader);
  return contextOf(ctx, { novelId, episodes, audience: 'reader' }, wanted);
}
