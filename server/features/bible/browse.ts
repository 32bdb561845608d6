import { and, eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { bibleEntries } from '#db/schema/bible/bible.ts';
import { bibleLimits, entryKinds } from '#domain/bible/entries.ts';
import { groupBy } from '#domain/group-by.ts';
import { id, line } from '#domain/schemas.ts';
import { ownNovel } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { episodeIn, storyEpisodes } from './episodes.ts';
import { entriesIn } from './notes.ts';

export const browseInput = z.object({
  novelId: id,
  /** Reads the bible as it stands at the end of this episode. */
  episodeId: id.optional(),
  kind: z.enum(entryKinds).default('character'),
  /** Every entry on one subject, in place of the latest few on each. */
  name: line({ max: bibleLimits.name }).default(''),
  page: z.int().min(1).max(100_000).default(1),
});

const entryView = z.object({
  id: z.string(),
  episodeId: z.string(),
  episodeNumber: z.number(),
  episodeLabel: z.string(),
  name: z.string(),
  text: z.string(),
  resolves: z.boolean(),
  byAuthor: z.boolean(),
  isSecret: z.boolean(),
});

export const subjectPage = z.object({
  /** The most recently changed first, as are their entries. All summaries are one subject, with no name. */
  subjects: z.array(
    z.object({ name: z.string(), isResolved: z.boolean(), total: z.number(), entries: z.array(entryView) }),
  ),
  hasMore: z.boolean(),
});

const pageSize = 20;
const entriesShown = 4;

export async function browse(
  ctx: UserContext,
  input: z.output<typeof browseInput>,
): Promise<z.input<typeof subjectPage>> {
  const { db } = ctx;
  const { novelId, episodeId, kind, name, page } = input;
  await ownNovel(ctx, novelId);
  const story = await storyEpisodes(ctx, novelId);
  const episodes = episodeId ? story.slice(0, story.indexOf(episodeIn(story, episodeId)) + 1) : story;
  const byId = new Map(episodes.map((episode) => [episode.id, episode]));
  const { id: entryId, position, resolves } = bibleEntries;
  const heads = await db
    .select({ id: entryId, episodeId: bibleEntries.episodeId, name: bibleEntries.name, position, resolves })
    .from(bibleEntries)
    .where(
      and(
        entriesIn({ novelId, episodes, audience: 'author' }),
        eq(bibleEntries.kind, kind),
        name ? eq(bibleEntries.name, name) : undefined,
      ),
    );
  const newestFirst = heads
    .map((head) => {
      const { number = 0, label = '' } = byId.get(head.episodeId) ?? {};
      return { ...head, episodeNumber: number, episodeLabel: label };
    })
    .sort((a, b) => b.episodeNumber - a.episodeNumber || b.position - a.position);
  const subjects = Array.from(
    groupBy(newestFirst, (head) => head.name),
    ([subject, all]) => ({
      name: subject,
      isResolved: all[0]?.resolves ?? false,
      all,
    }),
  ).sort((a, b) => Number(a.isResolved) - Number(b.isResolved));

  const pageOf = <Item>(items: Item[]): Item[] => items.slice((page - 1) * pageSize, page * pageSize);
  const isOneSubject = kind === 'summary' || name !== '';
  const shown = isOneSubject
    ? subjects.map((subject) => ({ ...subject, listed: pageOf(subject.all) }))
    : pageOf(subjects).map((subject) => ({ ...subject, listed: subject.all.slice(0, entriesShown) }));
  const ids = shown.flatMap(({ listed }) => listed.map((head) => head.id));
  const rows = await db.select().from(bibleEntries).where(inArray(entryId, ids));
  return {
    subjects: shown.map(({ all, listed, ...subject }) => ({
      ...subject,
      total: all.length,
      entries: listed.flatMap((head) =>
        rows.filter((row) => row.id === head.id).map((row) => ({ ...head, ...row })),
      ),
    })),
    hasMore: (isOneSubject ? heads : subjects).length > page * pageSize,
  };
}
