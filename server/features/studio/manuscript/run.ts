import { setImmediate } from 'node:timers/promises';
import { and, eq, lt } from 'drizzle-orm';
import { manuscriptImports } from '#db/schema/studio.ts';
import { novels } from '#db/schema/novels.ts';
import { only } from '#db/sql.ts';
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
import { findImport, loadParagraphs, ownImport, removeParagraphs } from './store.ts';

const batchSize = 50;

/** Adds the next batch together with the count of those done, so two runs at once add nothing twice. */
async function importBatch(services: Services, id: string, episodes: Episode[]): Promise<'running' | 'done'> {
  const current = await findImport(services, id);
  if (current?.status !== 'running') return 'done';
  const batch = episodes.slice(current.imported, current.imported + batchSize);
  await addDrafts(
    services,
    current.novelId,
    batch.map((episode) => ({ ...episode, authorNote: '' })),
  );
  const imported = current.imported + batch.length;
  const status = imported < episodes.length ? 'running' : 'done';
  await services.db
    .update(manuscriptImports)
    .set({ imported, status, updatedAt: services.clock.now() })
    .where(eq(manuscriptImports.id, id));
  return status;
}

export const importJob: Job<{ id: string }> = {
  name: 'import-manuscript',
  retries: 0,
  async run(services, { id }) {
    const started = await findImport(services, id);
    if (started?.status !== 'running') return;
    const { authorId } = only(
      await services.db
        .select({ authorId: novels.authorId })
        .from(novels)
        .where(eq(novels.id, started.novelId)),
    );
    const episodes = splitEpisodes(await loadParagraphs(services, id), started.parts);
    for (let status = 'running'; status === 'running';) {
      status = await inNovel(services, started.novelId, () => importBatch(services, id, episodes));
      if (authorId) await services.events.publish(userTopic(authorId), { type: 'import', id });
      // The embedded database never yields to the event loop, and requests must get their turn.
      await setImmediate();
    }
    await removeParagraphs(services, id);
  },
};

/** Turns the previewed split into drafts. Asking twice imports once. */
export async function startImport(ctx: UserContext, id: string): Promise<void> {
  const { novelId } = await ownImport(ctx, id);
  await inNovel(ctx, novelId, async () => {
    const { status, parts } = await ownImport(ctx, id);
    if (status !== 'preview') return;
    const tooLong = parts.find((part) => part.tooLong);
    if (tooLong)
      throw new AppError('studio.partTooLong', {
        status: 413,
        params: { title: tooLong.title, max: episodeLimits.characters, blocks: episodeLimits.blocks },
      });
    await assertRoomFor(ctx, novelId, parts.length);
    await ctx.db
      .update(manuscriptImports)
      .set({ status: 'running', updatedAt: ctx.clock.now() })
      .where(eq(manuscriptImports.id, id));
    await ctx.queue.enqueue(importJob, { id });
  });
}

/** An import that a restart or an error cut short goes on from its last batch. */
export const resumeImports: Schedule = {
  name: 'resume-manuscript-imports',
  everyMs: minute,
  async run({ db, clock, queue }) {
    const stalled = await db
      .update(manuscriptImports)
      .set({ updatedAt: clock.now() })
      .where(
        and(
          eq(manuscriptImports.status, 'running'),
          lt(manuscriptImports.updatedAt, after(clock.now(), -minute)),
        ),
      )
      .returning({ id: manuscriptImports.id });
    for (const row of stalled) await queue.enqueue(importJob, row);
  },
};
