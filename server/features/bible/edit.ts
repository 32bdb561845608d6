import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { bibleEntries } from '#db/schema/bible.ts';
import { episodes, novels } from '#db/schema/novels.ts';
import { only } from '#db/sql.ts';
import { bibleLimits, entryKinds } from '#domain/bible/entries.ts';
import { id, line, text } from '#domain/schemas.ts';
import { writtenBy } from '#server/features/novels/index.ts';
import { assertTextAllowed } from '#server/features/safety/index.ts';
import { ownEpisode } from '#server/features/studio/index.ts';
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
  assertTextAllowed(`${typed.name}\n${typed.text}`, { involvesMinor: false });
  return {
    name: kind === 'summary' ? '' : typed.name,
    text: typed.text,
    resolves: kind === 'thread' && typed.resolves,
    isSecret: typed.isSecret,
    byAuthor: true,
  };
}

export async function addEntry(ctx: UserContext, input: z.output<typeof addInput>): Promise<{ id: string }> {
  const { episodeId, kind } = input;
  const { novel } = await ownEpisode(ctx, episodeId);
  const values = { ...byAuthor(kind, input), episodeId, kind };
  return changeEntries(ctx, await indexEpisode(ctx, novel.id, episodeId), async (present) => {
    const max = bibleLimits.entriesPerEpisode;
    if (present.length >= max) throw new AppError('bible.tooManyEntries', { params: { max } });
    // After anything that the model may write later, so that the author has the last word on the episode.
    const position = Math.max(max, ...present.map((entry) => entry.position + 1));
    return only(
      await ctx.db
        .insert(bibleEntries)
        .values({ ...values, position })
        .returning({ id: bibleEntries.id }),
    );
  });
}

async function changeEntry(
  ctx: UserContext,
  entryId: string,
  change: (entry: Entry) => Partial<Entry>,
): Promise<void> {
  const { db, user } = ctx;
  const itself = eq(bibleEntries.id, entryId);
  const gone = new AppError('bible.entryNotFound', { status: 404 });
  const [place] = await db
    .select({ novelId: novels.id, episodeId: episodes.id })
    .from(bibleEntries)
    .innerJoin(episodes, eq(episodes.id, bibleEntries.episodeId))
    .innerJoin(novels, eq(novels.id, episodes.novelId))
    .where(and(itself, writtenBy(user), isNull(episodes.deletedAt)));
  if (!place) throw gone;
  await changeEntries(ctx, await indexEpisode(ctx, place.novelId, place.episodeId), async (present) => {
    const entry = present.find((candidate) => candidate.id === entryId);
    if (!entry) throw gone;
    const changes = change(entry);
    if (changes.removedAt && entry.modelName === null) await db.delete(bibleEntries).where(itself);
    else await db.update(bibleEntries).set(changes).where(itself);
  });
}

export function editEntry(ctx: UserContext, input: z.output<typeof editInput>): Promise<void> {
  return changeEntry(ctx, input.id, ({ kind }) => ({ ...byAuthor(kind, input), quote: '' }));
}

/** One of the model's leaves a mark, so that an update does not bring it back. */
export function removeEntry(ctx: UserContext, entryId: string): Promise<void> {
  return changeEntry(ctx, entryId, () => ({
    byAuthor: true,
    removedAt: ctx.clock.now(),
    text: '',
    quote: '',
  }));
}
