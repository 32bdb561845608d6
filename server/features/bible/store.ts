import { and, eq, isNull, not } from 'drizzle-orm';
import { bibleEntries, bibleEpisodes } from '#db/schema/bible/bible.ts';
import { only } from '#db/sql.ts';
import { bibleLimits } from '#domain/bible/entries.ts';
import { groupBy } from '#domain/group-by.ts';
import { forgetItems, indexItems } from '#server/features/ai/index.ts';
import type { Services } from '#server/platform/context.ts';
import { inBible, type Indexed } from './passages.ts';
import { placeOf } from './slots.ts';

export type Entry = typeof bibleEntries.$inferSelect;
export type ReadEntry = Pick<Entry, 'kind' | 'name' | 'text' | 'quote' | 'resolves'>;

/** What the model made of one text of an episode. */
export interface Reading extends Indexed {
  entries: ReadEntry[];
}

function entriesOf({ db }: Services, episodeId: string): Promise<Entry[]> {
  return db
    .select()
    .from(bibleEntries)
    .where(and(eq(bibleEntries.episodeId, episodeId), isNull(bibleEntries.removedAt)))
    .orderBy(bibleEntries.position);
}

export function indexedText({ name, text }: Entry): string {
  return `${name}\n${text}`;
}

/** Every change to an episode's entries goes through here, which keeps the recall index in step. */
export function changeEntries<Result>(
  services: Services,
  { novelId, episodeId, slot }: Pick<Indexed, 'novelId' | 'episodeId' | 'slot'>,
  change: (present: Entry[]) => Promise<Result>,
): Promise<Result> {
  return inBible(services, novelId, async () => {
    const before = await entriesOf(services, episodeId);
    const result = await change(before);
    await forgetItems(
      services,
      novelId,
      before.map(({ id }) => id),
    );
    const items = (await entriesOf(services, episodeId)).map((entry, index) => ({
      id: entry.id,
      speaker: '',
      text: indexedText(entry),
      ...placeOf('entries', slot, index),
    }));
    await indexItems(services, novelId, items);
    return result;
  });
}

function subjectOf({ kind, name }: ReadEntry): string {
  return `${kind} ${name}`;
}

/** Replaces the model's entries. Those that the author wrote, corrected or removed stay as they are. */
export function saveReading(services: Services, reading: Reading): Promise<void> {
  const { db } = services;
  const { episodeId, digest, entries } = reading;
  const itself = eq(bibleEpisodes.episodeId, episodeId);
  const inEpisode = eq(bibleEntries.episodeId, episodeId);
  return changeEntries(services, reading, async () => {
    const state = only(await db.select().from(bibleEpisodes).where(itself));
    const isOvertaken = state.digest !== digest && state.readDigest === state.digest;
    if (isOvertaken) return;
    const replaced = await db
      .delete(bibleEntries)
      .where(and(inEpisode, not(bibleEntries.byAuthor)))
      .returning();
    // An entry keeps its id, since the author may have it open for editing.
    const ids = groupBy(replaced, subjectOf);
    const kept = await db.select().from(bibleEntries).where(inEpisode);
    const rows = entries
      .filter(({ kind, name }) => !kept.some((own) => own.kind === kind && own.modelName === name))
      .slice(0, bibleLimits.entriesPerEpisode)
      .map((entry, position) => ({
        ...entry,
        id: ids.get(subjectOf(entry))?.pop()?.id,
        episodeId,
        position,
        modelName: entry.name,
      }));
    if (rows.length > 0) await db.insert(bibleEntries).values(rows);
    await db.update(bibleEpisodes).set({ readDigest: digest }).where(itself);
  });
}
