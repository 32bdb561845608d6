import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { manuscriptImports, novelImages } from '#db/schema/novels/studio.ts';
import { manuscriptFile, studioLimits } from '#domain/novels/limits.ts';
import type { LostPicture } from '#domain/novels/vocabulary.ts';
import { id } from '#domain/schemas.ts';
import { hour, second } from '#domain/time.ts';
import { storeImage } from '#server/features/base/index.ts';
import { checkFileSize, toBuffer } from '#server/formats/bytes.ts';
import type { Manuscript } from '#server/formats/manuscripts/index.ts';
import { removeStored } from '#server/platform/backup-lock.ts';
import type { Services, User, UserRequestContext } from '#server/platform/context.ts';
import { AppError, codeOf, storedFailureOf, type ErrorCode } from '#server/platform/errors.ts';
import { userTopic } from '#server/platform/events.ts';
import type { Job } from '#server/platform/queue.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { upload, type Upload } from '#server/platform/upload.ts';
import { inNovel, ownNovel } from '../access.ts';
import { storePieces } from './pieces.ts';
import { authorOf, findImport, gone, keyOf, removeFiles, running, type Import } from './store.ts';

const uploads: RateLimit = { name: 'manuscript-uploads', hits: 60, windowMs: hour };
const lostPicturesListed = 30;
const losses: Partial<Record<ErrorCode, LostPicture['reason']>> = {
  'server.notAnImage': 'unreadable',
  'server.imageDamaged': 'unreadable',
  'server.quotaFull': 'noRoom',
  'server.tooManyPixels': 'tooLarge',
};

export const manuscriptInput = z.object({
  novelId: id,
  file: upload,
  /** Answers at once and reads the file in a job, which `latest` reports on and `discard` cancels. */
  inBackground: z.boolean().default(false),
});

type AuthorServices = Services & { user: User };
type Staged = Pick<Import, 'parts' | 'pieces' | 'pictures' | 'leftOut'>;

interface Reading extends Pick<Import, 'id' | 'novelId'> {
  file: Upload;
  signal?: AbortSignal;
  onProgress?(fraction: number): void;
}

async function storePictures(
  services: AuthorServices,
  { novelId, signal, onProgress }: Reading,
  found: Manuscript['pictures'],
): Promise<{ pictures: Import['pictures']; lost: LostPicture[] }> {
  const room =
    studioLimits.images - (await services.db.$count(novelImages, eq(novelImages.novelId, novelId)));
  const pictures: Import['pictures'] = [];
  const lost: LostPicture[] = [];
  for (const { name, content } of found) {
    signal?.throwIfAborted();
    onProgress?.(pictures.length / found.length);
    const stored =
      pictures.length - lost.length >= room
        ? 'noRoom'
        : await storeImage(services, toBuffer(content)).catch((error: unknown) => {
            const reason = losses[codeOf(error)];
            if (!reason) throw error;
            return reason;
          });
    if (typeof stored === 'string') lost.push({ name, reason: stored });
    pictures.push(typeof stored === 'string' ? null : stored);
  }
  return { pictures, lost };
}

/** Reads the file in the pool and stores what it holds. The pieces are removed again unless `keep` puts them in the row. */
async function stage(
  services: AuthorServices,
  reading: Reading,
  keep: (staged: Staged) => Promise<unknown>,
): Promise<void> {
  const { file, signal, onProgress } = reading;
  const read = await services.workers.run('readManuscriptInPieces', file, {
    memberId: services.user.id,
    signal,
    onProgress: (fraction) => onProgress?.(0.8 * fraction),
  });
  const rest = { ...reading, onProgress: (fraction: number) => onProgress?.(0.8 + 0.2 * fraction) };
  const { pictures, lost } = await storePictures(services, rest, read.pictures);
  const allLost = [...read.leftOut.lostPictures, ...lost];
  const leftOut = {
    contents: read.leftOut.contents.length,
    notes: read.leftOut.notes,
    pictures: allLost.length,
    lostPictures: allLost.slice(0, lostPicturesListed),
  };
  const pieces = read.pieces.map(({ size }) => size);
  try {
    await storePieces(services, reading.id, read.pieces);
    await keep({ parts: read.parts, pieces, pictures, leftOut });
  } finally {
    if (!(await findImport(services, reading.id))?.pieces?.length)
      await removeFiles(services, { id: reading.id, pieces });
  }
}

export const readJob: Job<{ id: string }> = {
  name: 'read-manuscript',
  retries: 0,
  priority: 'foreground',
  async run(services, { id: importId }) {
    const { db, files, clock, events, tasks } = services;
    const found = await findImport(services, importId);
    if (found?.status !== 'reading') return;
    const user = await authorOf(services, found.novelId);
    const ended = new AbortController();
    const signal = AbortSignal.any([ended.signal, tasks.stopping]);
    let percent = 0;

    /** The reading ends when its row has gone, which is how it is cancelled from any instance. */
    async function report(changes: Partial<Import>): Promise<void> {
      const [row] = await db
        .update(manuscriptImports)
        .set({ ...changes, updatedAt: clock.now() })
        .where(and(eq(manuscriptImports.id, importId), eq(manuscriptImports.status, 'reading')))
        .returning({ id: manuscriptImports.id });
      if (row) await events.publish(userTopic(user.id), { type: 'import', id: importId });
      else ended.abort();
    }

    tasks.run('watch-manuscript', async () => {
      while (await setTimeout(second, true, { signal }).catch(() => false)) await report({ percent });
    });
    try {
      const content = await files.get(keyOf(importId, 'upload'));
      if (!content) throw gone();
      const onProgress = (fraction: number): void => void (percent = Math.floor(100 * fraction));
      const reading = { ...found, file: { name: found.fileName, content }, signal, onProgress };
      await stage({ ...services, user }, reading, (staged) =>
        report({ ...staged, status: 'preview', percent: 100 }),
      );
    } catch (error) {
      // After a restart, `resumeImports` reads it again.
      if (signal.aborted) return;
      await report({ status: 'failed', failure: storedFailureOf(error) });
      if (!(error instanceof AppError)) throw error;
    } finally {
      ended.abort();
    }
    await removeStored(services, [keyOf(importId, 'upload')]);
  },
};

/** Reads the file and suggests a split, in place of the novel's earlier manuscript. Nothing is an episode yet. */
export async function uploadManuscript(
  ctx: UserRequestContext,
  { novelId, file, inBackground }: z.output<typeof manuscriptInput>,
): Promise<{ id: string }> {
  const { db } = ctx;
  await ownNovel(ctx, novelId);
  await enforce(ctx, uploads, ctx.user.id);
  checkFileSize(file.content.length, manuscriptFile.bytes);
  const row = { id: randomUUID(), novelId, fileName: file.name };

  async function replaceEarlier(details: Staged & Partial<Import>): Promise<void> {
    const earlier = await inNovel(ctx, novelId, async () => {
      const [removed] = await db
        .delete(manuscriptImports)
        .where(eq(manuscriptImports.novelId, novelId))
        .returning();
      if (removed?.status === 'running') throw running();
      await db.insert(manuscriptImports).values({ ...row, ...details, updatedAt: ctx.clock.now() });
      if (inBackground) await ctx.queue.enqueue(readJob, { id: row.id }, ctx.user.id);
      return removed;
    });
    if (earlier) await removeFiles(ctx, earlier);
  }

  if (!inBackground) {
    await stage(ctx, { ...row, file, signal: ctx.request.signal }, replaceEarlier);
    return row;
  }
  const leftOut = { contents: 0, pictures: 0, notes: 0 };
  try {
    await ctx.files.put(keyOf(row.id, 'upload'), file.content);
    await replaceEarlier({ status: 'reading', percent: 0, parts: [], pieces: [], pictures: [], leftOut });
  } catch (error) {
    await removeFiles(ctx, { id: row.id, pieces: [] });
    throw error;
  }
  return row;
}
