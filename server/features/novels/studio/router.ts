import { z } from 'zod';
import { manuscriptFile, novelLimits } from '#domain/novels/limits.ts';
import { id } from '#domain/schemas.ts';
import { once, repeatable } from '#server/platform/once.ts';
import { cursor, pageOf } from '#server/platform/paging.ts';
import { procedure, procedureFor, router, takesFile, takesLongText } from '#server/platform/trpc.ts';
import { createEpisode } from './episode/add.ts';
import { deleteEpisode, moveEpisode, moveInput } from './episode/order.ts';
import {
  cancelSchedule,
  priceInput,
  publishEpisode,
  publishInput,
  publishMany,
  publishManyInput,
  setPrice,
} from './episode/publish.ts';
import { episodePage, getEpisode, listEpisodes, listInput, studioEpisode } from './episode/read.ts';
import { getRevision, listRevisions, revision, revisionInput, revisionRow } from './episode/revisions.ts';
import { restoreRevision, saveDraft, saveInput, saveResult } from './episode/save.ts';
import { imageInput, uploadedImage, uploadImage } from './images.ts';
import { exportedFile, exportInput, exportNovel } from './manuscript/export.ts';
import {
  changeSplit,
  discardImport,
  latestImport,
  listParagraphs,
  manuscriptImport,
  paragraphPage,
  paragraphsInput,
  splitInput,
} from './manuscript/preview.ts';
import { startImport, stopImport } from './manuscript/run.ts';
import { manuscriptInput, uploadManuscript } from './manuscript/upload.ts';
import {
  createInput,
  createNovel,
  deleteNovel,
  serialInput,
  setSerial,
  updateInput,
  updateNovel,
} from './novel/change.ts';
import { getNovel, listNovels, studioNovel } from './novel/read.ts';

const author = procedureFor('author');
const byId = z.object({ id });
const byNovel = z.object({ novelId: id });
const created = z.object({ id: z.string() });
const nothing = z.void();

/** Starting a novel and publishing need an author. Everything else goes by whose novel it is. */
export const studioRouter = router({
  novels: router({
    list: procedure
      .input(z.object({ cursor: cursor.optional() }).default({}))
      .output(pageOf(studioNovel))
      .query(({ ctx, input }) => listNovels(ctx, input.cursor)),
    get: procedure
      .input(byId)
      .output(studioNovel)
      .query(({ ctx, input }) => getNovel(ctx, input.id)),
    create: author
      .meta(takesFile(novelLimits.imageBytes))
      .input(createInput)
      .output(created)
      .mutation(({ ctx, input }) => createNovel(ctx, input)),
    update: procedure
      .meta(takesFile(novelLimits.imageBytes))
      .input(updateInput)
      .output(nothing)
      .mutation(({ ctx, input }) => updateNovel(ctx, input)),
    setSerial: procedure
      .input(serialInput)
      .output(nothing)
      .mutation(({ ctx, input }) => setSerial(ctx, input)),
    delete: procedure
      .input(byId)
      .output(nothing)
      .mutation(({ ctx, input }) => deleteNovel(ctx, input.id)),
    uploadImage: procedure
      .meta(takesFile(novelLimits.imageBytes))
      .input(imageInput)
      .output(uploadedImage)
      .mutation(({ ctx, input }) => uploadImage(ctx, input)),
  }),

  episodes: router({
    list: procedure
      .input(listInput)
      .output(episodePage)
      .query(({ ctx, input }) => listEpisodes(ctx, input)),
    get: procedure
      .input(byId)
      .output(studioEpisode)
      .query(({ ctx, input }) => getEpisode(ctx, input.id)),
    create: procedure
      .input(byNovel.extend(repeatable))
      .output(created)
      .mutation(({ ctx, input }) => once(ctx, input, (wanted) => createEpisode(ctx, wanted.novelId))),
    save: procedure
      .meta(takesLongText)
      .input(saveInput)
      .output(saveResult)
      .mutation(({ ctx, input }) => saveDraft(ctx, input)),
    publish: author
      .input(publishInput)
      .output(nothing)
      .mutation(({ ctx, input }) => publishEpisode(ctx, input)),
    publishMany: author
      .input(publishManyInput)
      .output(z.object({ published: z.number() }))
      .mutation(({ ctx, input }) => publishMany(ctx, input)),
    cancelSchedule: procedure
      .input(byId)
      .output(nothing)
      .mutation(({ ctx, input }) => cancelSchedule(ctx, input.id)),
    setPrice: author
      .input(priceInput)
      .output(nothing)
      .mutation(({ ctx, input }) => setPrice(ctx, input)),
    move: procedure
      .input(moveInput)
      .output(nothing)
      .mutation(({ ctx, input }) => moveEpisode(ctx, input)),
    delete: procedure
      .input(byId)
      .output(nothing)
      .mutation(({ ctx, input }) => deleteEpisode(ctx, input.id)),
  }),

  revisions: router({
    list: procedure
      .input(z.object({ episodeId: id }))
      .output(z.array(revisionRow))
      .query(({ ctx, input }) => listRevisions(ctx, input.episodeId)),
    get: procedure
      .input(revisionInput)
      .output(revision)
      .query(({ ctx, input }) => getRevision(ctx, input)),
    restore: procedure
      .input(revisionInput)
      .output(nothing)
      .mutation(({ ctx, input }) => restoreRevision(ctx, input)),
  }),

  manuscripts: router({
    upload: procedure
      .meta(takesFile(manuscriptFile.bytes))
      .input(manuscriptInput)
      .output(created)
      .mutation(({ ctx, input }) => uploadManuscript(ctx, input)),
    latest: procedure
      .input(byNovel)
      .output(manuscriptImport.nullable())
      .query(({ ctx, input }) => latestImport(ctx, input.novelId)),
    paragraphs: procedure
      .input(paragraphsInput)
      .output(paragraphPage)
      .query(({ ctx, input }) => listParagraphs(ctx, input)),
    changeSplit: procedure
      .input(splitInput)
      .output(nothing)
      .mutation(({ ctx, input }) => changeSplit(ctx, input)),
    start: procedure
      .input(byId)
      .output(nothing)
      .mutation(({ ctx, input }) => startImport(ctx, input.id)),
    stop: procedure
      .input(byId)
      .output(nothing)
      .mutation(({ ctx, input }) => stopImport(ctx, input.id)),
    discard: procedure
      .input(byId)
      .output(nothing)
      .mutation(({ ctx, input }) => discardImport(ctx, input.id)),
    export: procedure
      .input(exportInput)
      .output(exportedFile)
      .query(({ ctx, input }) => exportNovel(ctx, input)),
  }),
});
