import { isDeepStrictEqual } from 'node:util';
import { and, eq, ne } from 'drizzle-orm';
import { z } from 'zod';
import { manuscriptImports, type ImportPart } from '#db/schema/novels/studio.ts';
import { episodeLimits } from '#domain/novels/document.ts';
import { pictureLosses } from '#domain/novels/vocabulary.ts';
import { id, line } from '#domain/schemas.ts';
import {
  checkEpisodeCount,
  glimpse,
  headLength,
  outlineEpisode,
  type EpisodeStart,
} from '#server/formats/manuscripts/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { errorText } from '#server/platform/failures.ts';
import { translator } from '#server/platform/i18n.ts';
import { inNovel, ownNovel } from '../access.ts';
import { openParagraphs } from './pieces.ts';
import { assertRead, ownImport, removeFiles, running, type Import } from './store.ts';

const paragraphsPerPage = 200;
const paragraph = z.int().min(0);

export const manuscriptImport = z.object({
  id: z.string(),
  fileName: z.string(),
  status: z.enum(manuscriptImports.status.enumValues),
  imported: z.number(),
  /** How much of the file has been read. */
  percent: z.number(),
  /** Why it could not be read. */
  failure: z.object({ code: z.string(), message: z.string() }).nullable(),
  /** How many pictures come with it. */
  pictures: z.number(),
  leftOut: z.object({
    contents: z.number(),
    pictures: z.number(),
    notes: z.number(),
    lostPictures: z.array(z.object({ name: z.string(), reason: z.enum(pictureLosses) })),
  }),
  parts: z.array(
    z.object({
      index: z.number(),
      title: z.string(),
      withSpaces: z.number(),
      withoutSpaces: z.number(),
      opening: z.string(),
      tooLong: z.boolean(),
    }),
  ),
});

export async function latestImport(
  ctx: UserContext,
  novelId: string,
): Promise<z.input<typeof manuscriptImport> | null> {
  await ownNovel(ctx, novelId);
  const [found] = await ctx.db.select().from(manuscriptImports).where(eq(manuscriptImports.novelId, novelId));
  if (!found) return null;
  const { failure, leftOut, pictures } = found;
  return {
    ...found,
    failure: failure && { code: failure.code, message: errorText(ctx.locale, failure.code, failure.params) },
    pictures: pictures.filter(Boolean).length,
    leftOut: { lostPictures: [], ...leftOut },
  };
}

export async function discardImport(ctx: UserContext, importId: string): Promise<void> {
  await ownImport(ctx, importId);
  const [discarded] = await ctx.db
    .delete(manuscriptImports)
    .where(and(eq(manuscriptImports.id, importId), ne(manuscriptImports.status, 'running')))
    .returning({ id: manuscriptImports.id, pieces: manuscriptImports.pieces });
  if (!discarded) throw running();
  await removeFiles(ctx, discarded);
}

export const paragraphsInput = z.object({ id, from: paragraph });
export const paragraphPage = z.object({
  items: z.array(z.object({ index: z.number(), text: z.string() })),
  nextFrom: z.number().nullable(),
});

/** The first words of each paragraph from `from` to the end of its episode, to choose where to divide it. */
export async function listParagraphs(
  ctx: UserContext,
  input: z.output<typeof paragraphsInput>,
): Promise<z.input<typeof paragraphPage>> {
  const found = await ownImport(ctx, input.id);
  const paragraphs = await openParagraphs(ctx, found);
  const { from } = input;
  const end = found.parts.find(({ index }) => index > from)?.index ?? paragraphs.count;
  const picture = translator(ctx.locale)('studio:import.picture');
  const items: z.input<typeof paragraphPage>['items'] = [];
  // A few at a time, since each may be as long as an episode.
  const last = Math.min(end, from + paragraphsPerPage);
  for (let at = from; at < last; at += 10)
    for (const source of await paragraphs.slice(at, Math.min(at + 10, last)))
      items.push({
        index: from + items.length,
        text: source.type === 'image' ? picture : glimpse(source, 120),
      });
  return { items, nextFrom: last < end ? last : null };
}

/** Each change names a paragraph, and says what should be true of it. */
export const splitInput = z.object({
  id,
  index: paragraph,
  change: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('start'), isHeading: z.boolean() }),
    z.object({ kind: z.literal('join') }),
    z.object({ kind: z.literal('rename'), title: line({ min: 1, max: episodeLimits.title }) }),
  ]),
});
type SplitInput = z.output<typeof splitInput>;

/** Only the episodes whose edges move are looked at again. */
async function changedParts(
  ctx: UserContext,
  found: Import,
  { index, change }: SplitInput,
): Promise<ImportPart[]> {
  const { parts } = found;
  if (change.kind === 'rename')
    return parts.map((part) =>
      part.index === index ? { ...part, title: change.title.replace(/\s+/g, ' ') } : part,
    );
  const paragraphs = await openParagraphs(ctx, found);
  const byIndex = new Map<number, EpisodeStart>(parts.map((part) => [part.index, part]));
  if (change.kind === 'start') {
    if (index >= paragraphs.count) throw new AppError('files.startOutOfRange');
    byIndex.set(index, { index, headingIndex: change.isHeading ? index : undefined });
  } else if (index === 0) byIndex.set(0, { index });
  else byIndex.delete(index);
  checkEpisodeCount(byIndex.size);

  const starts = [...byIndex.values()].sort((a, b) => a.index - b.index);
  const before = new Map<EpisodeStart, { part: ImportPart; end?: number }>(
    parts.map((part, at) => [part, { part, end: parts[at + 1]?.index }]),
  );
  const changed: ImportPart[] = [];
  for (const [at, start] of starts.entries()) {
    const [known, end] = [before.get(start), starts[at + 1]?.index];
    if (known && known.end === end) changed.push(known.part);
    else {
      const head = await paragraphs.slice(
        start.index,
        Math.min(start.index + headLength(start), end ?? Infinity),
      );
      changed.push(outlineEpisode(start, head, await paragraphs.sizeOf(start.index, end)));
    }
  }
  return changed;
}

export async function changeSplit(ctx: UserContext, input: SplitInput): Promise<void> {
  const found = await ownImport(ctx, input.id);
  assertRead(found);
  if (found.status !== 'preview') throw running();
  const parts = await changedParts(ctx, found, input);
  // Files are not read under the lock, so a change that came in between means starting again.
  const isSaved = await inNovel(ctx, found.novelId, async () => {
    const current = await ownImport(ctx, input.id);
    if (current.status !== 'preview' || !isDeepStrictEqual(current.parts, found.parts)) return false;
    await ctx.db
      .update(manuscriptImports)
      .set({ parts, updatedAt: ctx.clock.now() })
      .where(eq(manuscriptImports.id, input.id));
    return true;
  });
  if (!isSaved) await changeSplit(ctx, input);
}
