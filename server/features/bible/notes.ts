import { and, desc, eq, inArray, isNull, not, or, sql, type SQL } from 'drizzle-orm';
import { bibleEntries, biblePassages } from '#db/schema/bible/bible.ts';
import type { EntryKind } from '#domain/bible/entries.ts';
import { recall } from '#server/features/ai/index.ts';
import type { Services } from '#server/platform/context.ts';
import { idArray, type StoryEpisode } from './episodes.ts';
import { rangesOf, type Shelf } from './slots.ts';

/** The part of a novel that may be known. Nothing is read from any other episode. */
export interface Knowable {
  novelId: string;
  /** In the order of the story. */
  episodes: StoryEpisode[];
  audience: 'author' | 'reader';
}

/** An entry or a passage. */
export interface Note {
  id: string;
  kind: EntryKind | 'passage';
  episode: StoryEpisode;
  position: number;
  name: string;
  text: string;
  quote: string;
}

const mostRecalled = 40;

/** A reader gets no secret, and nothing that the model took from a text other than the published one. */
export function entriesIn({ episodes, audience }: Knowable): SQL | undefined {
  const within = (list: StoryEpisode[]): SQL => sql`${bibleEntries.episodeId} = any(${idArray(list)})`;
  const forReaders = and(
    not(bibleEntries.isSecret),
    or(sql`${bibleEntries.byAuthor}`, within(episodes.filter(({ isRead }) => isRead))),
  );
  return and(
    within(episodes),
    isNull(bibleEntries.removedAt),
    audience === 'reader' ? forReaders : undefined,
  );
}

function toNotes({ episodes }: Knowable, rows: (Omit<Note, 'episode'> & { episodeId: string })[]): Note[] {
  const byId = new Map(episodes.map((episode) => [episode.id, episode]));
  return rows.flatMap(({ id, kind, episodeId, position, name, text, quote }) => {
    const episode = byId.get(episodeId);
    return episode ? [{ id, kind, episode, position, name, text, quote }] : [];
  });
}

/** The last entry on each subject of a kind, the most recent first. A thread that has ended is left out. */
export async function latestEntries(
  { db }: Services,
  knowable: Knowable,
  kind: EntryKind,
  limit: number,
  names?: string[],
): Promise<Note[]> {
  const subject = kind === 'summary' ? bibleEntries.id : bibleEntries.name;
  const latest = db
    .selectDistinctOn([subject], { id: bibleEntries.id, place: sql<number>`story.place`.as('place') })
    .from(bibleEntries)
    .innerJoin(
      sql`unnest(${idArray(knowable.episodes)}) with ordinality story(id, place)`,
      sql`story.id = ${bibleEntries.episodeId}`,
    )
    .where(and(entriesIn(knowable), eq(bibleEntries.kind, kind), names && inArray(bibleEntries.name, names)))
    .orderBy(subject, sql`story.place desc`, desc(bibleEntries.position))
    .as('latest');
  const rows = await db
    .select({ entry: bibleEntries })
    .from(latest)
    .innerJoin(bibleEntries, eq(bibleEntries.id, latest.id))
    .where(not(bibleEntries.resolves))
    .orderBy(desc(latest.place), bibleEntries.position)
    .limit(limit);
  return toNotes(
    knowable,
    rows.map(({ entry }) => entry),
  );
}

async function bestIds(
  services: Services,
  knowable: Knowable,
  shelf: Shelf,
  query: string,
): Promise<string[]> {
  const slots = knowable.episodes.flatMap(({ slot, isIndexed }) =>
    slot !== null && (isIndexed || shelf === 'entries') ? [slot] : [],
  );
  const scopes = [{ id: knowable.novelId, ranges: rangesOf(shelf, slots) }];
  const found = await recall(services, { scopes, query, limit: mostRecalled, now: services.clock.now() });
  return found.map(({ id }) => id);
}

function inOrderOf(ids: string[], notes: Note[]): Note[] {
  return notes.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

/** Best first. Threads are left to `latestEntries`, which knows whether they are still open. */
export async function recalledEntries(
  services: Services,
  knowable: Knowable,
  query: string,
): Promise<Note[]> {
  const ids = await bestIds(services, knowable, 'entries', query);
  const rows = await services.db
    .select()
    .from(bibleEntries)
    .where(and(inArray(bibleEntries.id, ids), entriesIn(knowable), not(eq(bibleEntries.kind, 'thread'))));
  return inOrderOf(ids, toNotes(knowable, rows));
}

/** Best first. */
export async function recalledPassages(
  services: Services,
  knowable: Knowable,
  query: string,
): Promise<Note[]> {
  const ids = await bestIds(services, knowable, 'passages', query);
  const rows = await services.db.select().from(biblePassages).where(inArray(biblePassages.id, ids));
  const passages = rows.map((row) => ({ ...row, kind: 'passage' as const, name: '', quote: row.text }));
  return inOrderOf(ids, toNotes(knowable, passages));
}
