import { and, eq, inArray, lt } from 'drizzle-orm';
import { manuscriptImports } from '#db/schema/novels/studio.ts';
import { episodeLimits } from '#domain/novels/document.ts';
import { after, minute } from '#domain/time.ts';
import { splitEpisodes, type Episode } from '#server/formats/manuscripts/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { userTopic } from '#server/platform/events.ts';
import type { Job } from '#server/platform/queue.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { inNovel } from '../access.ts';
import { addDrafts, assertRoomFor } from '../episode/add.ts';
import { inBatches } from '../episode/batches.ts';
import { addImage } from '../images.ts';
import { openParagraphs } from './pieces.ts';
import { assertRead, authorOf, findImport, ownImport, removeFiles, type Import } from './store.ts';
import { readJob } from './upload.ts';

/** Adds a batch together with the count of those done. False when the import was stopped, or another run has got there first. */
async function addBatch(
  services: Services,
  { id, novelId, parts }: Import,
  done: number,
  batch: Episode[],
): Promise<boolean> {
  const { status, imported } = manuscriptImports;
  const count = done + batch.length;
  const [claimed] = await services.db
    .update(manuscriptImports)
    .set({
      imported: count,
      status: count < parts.length ? 'running' : 'done',
      updatedAt: services.clock.now(),
    })
    .where(and(eq(manuscriptImports.id, id), eq(status, 'running'), eq(imported, done)))
    .returning({ imported });
  if (!claimed) return false;
  const images = batch.flatMap(({ document }) => document.filter((block) => block.type === 'image'));
  const drawn = new Set(images.flatMap((image) => (image.aiGenerated ? image.hash : [])));
  for (const { hash, width, height } of new Map(images.map((image) => [image.hash, image])).values())
    await addImage(services, novelId, { hash, width, height, aiGenerated: drawn.has(hash) });
  await addDrafts(
    services,
    novelId,
    batch.map((episode) => ({ ...episode, authorNote: '' })),
  );
  return true;
}

export const importJob: Job<{ id: string }> = {
  name: 'import-manuscript',
  retries: 0,
  async run(services, { id }) {
    const started = await findImport(services, id);
    if (started?.status !== 'running') return;
    const { novelId, parts, pictures } = started;
    const author = await authorOf(services, novelId);
    const paragraphs = await openParagraphs(services, started);
    let done = started.imported;
    for (const some of inBatches(
      parts.slice(done).map((part) => ({ ...part, characters: part.withSpaces })),
    )) {
      if (services.tasks.stopping.aborted) return;
      const from = some[0]?.index ?? 0;
      const starts = some.map(({ index, headingIndex = -1, title }) => ({
        index: index - from,
        headingIndex: headingIndex - from,
        title,
      }));
      const batch = splitEpisodes(
        await paragraphs.slice(from, parts[done + some.length]?.index),
        starts,
        pictures,
      );
      if (!(await inNovel(services, novelId, () => addBatch(services, started, done, batch)))) break;
      done += some.length;
      await services.events.publish(userTopic(author.id), { type: 'import', id });
    }
    const ended = await findImport(services, id);
    if (ended?.status === 'done') await removeFiles(services, ended);
  },
};

/** Turns the previewed split into drafts. Asking twice imports once. */
export async function startImport(ctx: UserContext, id: string): Promise<void> {
  const { novelId } = await ownImport(ctx, id);
  await inNovel(ctx, novelId, async () => {
    const found = await ownImport(ctx, id);
    const { status, parts } = found;
    assertRead(found);
    if (status !== 'preview') return;
    const tooLong = parts.find((part) => part.tooLong);
    if (tooLong)
      throw new AppError('studio.partTooLong', {
        status: 413,
        params: {
          title: tooLong.title,
          max: episodeLimits.characters,
          blocks: episodeLimits.blocks,
          images: episodeLimits.images,
        },
      });
    await assertRoomFor(ctx, novelId, parts.length);
    await ctx.db
      .update(manuscriptImports)
      .set({ status: 'running', updatedAt: ctx.clock.now() })
      .where(eq(manuscriptImports.id, id));
    await ctx.queue.enqueue(importJob, { id }, ctx.user.id);
  });
}

/** Ends a running import after its present batch. The drafts that it has made stay. */
export async function stopImport(ctx: UserContext, id: string): Promise<void> {
  await ownImport(ctx, id);
  await ctx.db
    .update(manuscriptImports)
    .set({ status: 'done', updatedAt: ctx.clock.now() })
    .where(and(eq(manuscriptImports.id, id), eq(manuscriptImports.status, 'running')));
}

/** An import that a restart or an error cut short goes on from its last batch, and a reading starts again. */
export const resumeImports: Schedule = {
  name: 'resume-manuscript-imports',
  everyMs: minute,
  async run({ db, clock, queue }) {
    const stalled = await db
      .update(manuscriptImports)
      .set({ updatedAt: clock.now() })
      .where(
        and(
          inArray(manuscriptImports.status, ['reading', 'running']),
          lt(manuscriptImports.updatedAt, after(clock.now(), -minute)),
        ),
      )
      .returning({
        id: manuscriptImports.id,
        novelId: manuscriptImports.novelId,
        status: manuscriptImports.status,
      });
    for (const { id, novelId, status } of stalled)
      await queue.enqueue(status === 'reading' ? readJob : importJob, { id }, novelId);
  },
};
