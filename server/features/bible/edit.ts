import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { bibleEntries } from '#db/schema/bible/bible.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { only } from '#db/sql.ts';
import { bibleLimits, entryKinds } from '#domain/bible/entries.ts';
import { id, line, text } from '#domain/schemas.ts';
import { assertTextAllowed, defineUndo, type Undoable } from '#server/features/base/index.ts';
import { ownEpisode, writtenBy } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { indexEpisode } from './passages.ts';
import { changeEntries, type Entry } from './store.ts';

const content = z.object({
  name: line({ max: bibleLimits.name }).default(''),
  text: text({ min: 1, max: bibleLimits.text }),
  /** Ends the thread of this name. */
  resolves: z.boolean().default(false),
  /** Keeps it out of readers' chats. An edit that leaves this out does not change it. */
  isSecret: z.boolean().optional(),
});
type Content = z.output<typeof content>;

export const addInput = content.extend({
  episodeId: id,
  kind: z.enum(entryKinds),
  /** What an author writes by hand may be a plan for the plot, so readers get it only when told to. */
  isSecret: z.boolean().default(true),
});
export const editInput = content.extend({ id });

function byAuthor(kind: Entry['kind'], typed: Content): Content & { byAuthor: true } {
  if (kind !== 'summary' && !typed.name) throw new AppError('bible.nameNeeded', { field: 'name' });
  for (const field of ['name', 'text'] as const)
    assertTextAllowed(typed[field], { involvesMinor: false }, field);
  return {
    name: kind === 'summary' ? '' : typed.name,
    text: typed.text,
    resolves: kind === 'thread' && typed.resolves,
    isSecret: typed.isSecret,
    byAuthor: true,
  };
}

function assertRoom(present: Entry[]): void {
  const max = bibleLimits.entriesPerEpisode;
  if (present.length >= max) throw new AppError('bible.tooManyEntries', { params: { max } });
}

export async function addEntry(ctx: UserContext, input: z.output<typeof addInput>): Promise<{ id: string }> {
  const { episodeId, kind } = input;
  const { novel } = await ownEpisode(ctx, episodeId);
  const values = { ...byAuthor(kind, input), episodeId, kind };
  return changeEntries(ctx, await indexEpisode(ctx, novel.id, episodeId), async (present) => {
    assertRoom(present);
    // After anything that the model may write later, so that the author has the last word on the episode.
    const position = Math.max(bibleLimits.entriesPerEpisode, ...present.map((entry) => entry.position + 1));
    return only(
      await ctx.db
        .insert(bibleEntries)
        .values({ ...values, position })
        .returning({ id: bibleEntries.id }),
    );
  });
}

async function changeEntry<Result>(
  ctx: UserContext,
  entryId: string,
  change: (entry: Entry) => Promise<Result>,
): Promise<Result> {
  const { db, user } = ctx;
  const gone = new AppError('bible.entryNotFound', { status: 404 });
  const [place] = await db
    .select({ novelId: novels.id, episodeId: episodes.id })
    .from(bibleEntries)
    .innerJoin(episodes, eq(episodes.id, bibleEntries.episodeId))
    .innerJoin(novels, eq(novels.id, episodes.novelId))
    .where(and(eq(bibleEntries.id, entryId), writtenBy(user), isNull(episodes.deletedAt)));
  if (!place) throw gone;
  return changeEntries(ctx, await indexEpisode(ctx, place.novelId, place.episodeId), (present) => {
    const entry = present.find((candidate) => candidate.id === entryId);
    if (!entry) throw gone;
    return change(entry);
  });
}

export function editEntry(ctx: UserContext, input: z.output<typeof editInput>): Promise<void> {
  return changeEntry(ctx, input.id, async ({ id: entryId, kind }) => {
    await ctx.db
      .update(bibleEntries)
      .set({ ...byAuthor(kind, input), quote: '' })
      .where(eq(bibleEntries.id, entryId));
  });
}

export const entryUndo = defineUndo<Entry>('bible-entry', async (ctx, entry) => {
  const { novel } = await ownEpisode(ctx, entry.episodeId);
  await changeEntries(ctx, await indexEpisode(ctx, novel.id, entry.episodeId), async (present) => {
    assertRoom(present);
    await ctx.db
      .insert(bibleEntries)
      .values(entry)
      .onConflictDoUpdate({ target: bibleEntries.id, set: entry });
  });
});

/** One of the model's leaves a mark, so that an update does not bring it back. */
export function removeEntry(ctx: UserContext, entryId: string): Promise<Undoable> {
  const { db, clock } = ctx;
  const itself = eq(bibleEntries.id, entryId);
  return changeEntry(ctx, entryId, async (entry) => {
    const mark = { byAuthor: true, removedAt: clock.now(), text: '', quote: '' };
    if (entry.modelName === null) await db.delete(bibleEntries).where(itself);
    else await db.update(bibleEntries).set(mark).where(itself);
    return entryUndo.offer(ctx, entry.episodeId, entry);
  });
}
