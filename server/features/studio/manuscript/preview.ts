import { randomUUID } from 'node:crypto';
import { and, eq, ne } from 'drizzle-orm';
import { z } from 'zod';
import { manuscriptImports, type ImportPart } from '#db/schema/studio.ts';
import { blockText, episodeLimits } from '#domain/novels/document.ts';
import { id, line } from '#domain/schemas.ts';
import { truncate } from '#domain/text.ts';
import { hour } from '#domain/time.ts';
import {
  outlineEpisodes,
  readManuscript,
  type EpisodeStart,
  type Paragraph,
} from '#server/formats/manuscripts/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { upload } from '#server/platform/upload.ts';
import { inNovel, ownNovel } from '../access.ts';
import { loadParagraphs, ownImport, removeParagraphs, storeParagraphs } from './store.ts';

const uploads: RateLimit = { name: 'manuscript-uploads', hits: 60, windowMs: hour };
const paragraphsPerPage = 200;
const paragraph = z.int().min(0);
const running = (): AppError => new AppError('studio.importStarted', { status: 409 });

export const manuscriptInput = z.object({ novelId: id, file: upload });

export const manuscriptImport = z.object({
  id: z.string(),
  fileName: z.string(),
  status: z.enum(manuscriptImports.status.enumValues),
  imported: z.number(),
  leftOut: z.object({ contents: z.number(), pictures: z.number(), notes: z.number() }),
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

const glimpse = (source: Paragraph, length: number): string =>
  truncate(
    blockText(source)
      .trim()
      .slice(0, 2 * length),
    length,
  );

function partsOf(paragraphs: Paragraph[], starts: EpisodeStart[]): ImportPart[] {
  return outlineEpisodes(paragraphs, starts).map(({ index, headingIndex, title, counts, fault }, at, all) => {
    const first = (headingIndex ?? index - 1) + 1;
    const opening = paragraphs
      .slice(first, Math.min(first + 3, all[at + 1]?.index ?? Infinity))
      .map((source) => glimpse(source, 60));
    return {
      index,
      headingIndex,
      title,
      ...counts,
      opening: truncate(opening.join(' '), 60),
      tooLong: fault !== undefined,
    };
  });
}

/** Reads the file and suggests a split, in place of the novel's earlier manuscript. Nothing is an episode yet. */
export async function uploadManuscript(
  ctx: UserContext,
  { novelId, file }: z.output<typeof manuscriptInput>,
): Promise<{ id: string }> {
  const { db } = ctx;
  await ownNovel(ctx, novelId);
  await enforce(ctx, uploads, ctx.user.id);
  const { paragraphs, starts, leftOut } = await readManuscript(file.content, { fileName: file.name });
  const row = {
    id: randomUUID(),
    novelId,
    fileName: file.name,
    parts: partsOf(paragraphs, starts),
    leftOut: { ...leftOut, contents: leftOut.contents.length },
    updatedAt: ctx.clock.now(),
  };
  await inNovel(ctx, novelId, async () => {
    const [earlier] = await db
      .delete(manuscriptImports)
      .where(eq(manuscriptImports.novelId, novelId))
      .returning();
    if (earlier?.status === 'running') throw running();
    await db.insert(manuscriptImports).values(row);
    await storeParagraphs(ctx, row.id, paragraphs);
    if (earlier) await removeParagraphs(ctx, earlier.id);
  });
  return row;
}

export async function latestImport(
  ctx: UserContext,
  novelId: string,
): Promise<z.input<typeof manuscriptImport> | null> {
  await ownNovel(ctx, novelId);
  const [found] = await ctx.db.select().from(manuscriptImports).where(eq(manuscriptImports.novelId, novelId));
  return found ?? null;
}

export async function discardImport(ctx: UserContext, importId: string): Promise<void> {
  await ownImport(ctx, importId);
  const [discarded] = await ctx.db
    .delete(manuscriptImports)
    .where(and(eq(manuscriptImports.id, importId), ne(manuscriptImports.status, 'running')))
    .returning({ id: manuscriptImports.id });
  if (!discarded) throw running();
  await removeParagraphs(ctx, importId);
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
  const { parts } = await ownImport(ctx, input.id);
  const { from } = input;
  const rest = (await loadParagraphs(ctx, input.id)).slice(
    from,
    parts.find(({ index }) => index > from)?.index,
  );
  return {
    items: rest
      .slice(0, paragraphsPerPage)
      .map((source, offset) => ({ index: from + offset, text: glimpse(source, 120) })),
    nextFrom: rest.length > paragraphsPerPage ? from + paragraphsPerPage : null,
  };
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

function changedStarts(starts: EpisodeStart[], { index, change }: SplitInput): EpisodeStart[] {
  if (change.kind === 'rename')
    return starts.map((start) => (start.index === index ? { ...start, title: change.title } : start));
  const others = starts.filter((start) => start.index !== index);
  return change.kind === 'join'
    ? others
    : [...others, { index, headingIndex: change.isHeading ? index : undefined }];
}

export async function changeSplit(ctx: UserContext, input: SplitInput): Promise<void> {
  const { novelId } = await ownImport(ctx, input.id);
  const paragraphs = await loadParagraphs(ctx, input.id);
  await inNovel(ctx, novelId, async () => {
    const { status, parts } = await ownImport(ctx, input.id);
    if (status !== 'preview') throw running();
    await ctx.db
      .update(manuscriptImports)
      .set({ parts: partsOf(paragraphs, changedStarts(parts, input)), updatedAt: ctx.clock.now() })
      .where(eq(manuscriptImports.id, input.id));
  });
}
