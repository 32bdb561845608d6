import { z } from 'zod';
import { manuscriptFile, novelLimits } from '#domain/novels/limits.ts';
import { id } from '#domain/schemas.ts';
import { undoable } from '#server/features/base/index.ts';
import { once, repeatable } from '#server/platform/once.ts';
import { cursor, pageOf } from '#server/platform/paging.ts';
import { procedure, router, takesFile, takesLongText } from '#server/platform/trpc.ts';
import { addNotice, addNoticeInput, editNotice, editNoticeInput, removeNotice } from '../notices.ts';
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
import { publishWarnings, warningsFor, warningsInput } from './episode/warnings.ts';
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
import { asAuthor } from './standing.ts';

const byId = z.object({ id });
const byNovel = z.object({ novelId: id });
const created = z.object({ id: z.string() });
const nothing = z.void();

/** Any member can start a novel. Everything else goes by whose novel it is. */
export const studioRouter = router({
  novels: router({
    list: procedure
      .meta({ description: 'Lists your own novels.' })
      .input(z.object({ cursor: cursor.optional() }).default({}))
      .output(pageOf(studioNovel))
      .query(({ ctx, input }) => listNovels(ctx, input.cursor)),
    get: procedure
      .meta({ description: 'Gives one of your novels.' })
      .input(byId)
      .output(studioNovel)
      .query(({ ctx, input }) => getNovel(ctx, input.id)),
    create: procedure
      .meta({ description: 'Creates a novel.' })
      .meta(takesFile(novelLimits.imageBytes))
      .input(createInput)
      .output(created)
      .mutation(({ ctx, input }) => asAuthor(ctx, 'novel', () => createNovel(ctx, input))),
    update: procedure
      .meta({ description: "Changes a novel's details." })
      .meta(takesFile(novelLimits.imageBytes))
      .input(updateInput)
      .output(nothing)
      .mutation(({ ctx, input }) => updateNovel(ctx, input)),
    setSerial: procedure
      .input(serialInput)
      .output(nothing)
      .mutation(({ ctx, input }) => setSerial(ctx, input)),
    delete: procedure
      .meta({ description: 'Deletes a novel.' })
      .input(byId)
      .output(nothing)
      .mutation(({ ctx, input }) => deleteNovel(ctx, input.id)),
    uploadImage: procedure
      .meta({ description: "Stores a picture for use in a novel's episodes." })
      .meta(takesFile(novelLimits.imageBytes))
      .input(imageInput)
      .output(uploadedImage)
      .mutation(({ ctx, input }) => uploadImage(ctx, input)),
  }),

  episodes: router({
    list: procedure
      .meta({ description: "Lists a novel's drafts or its published episodes." })
      .input(listInput)
      .output(episodePage)
      .query(({ ctx, input }) => listEpisodes(ctx, input)),
    get: procedure
      .meta({ description: 'Gives an episode with its latest draft.' })
      .input(byId)
      .output(studioEpisode)
      .query(({ ctx, input }) => getEpisode(ctx, input.id)),
    create: procedure
      .meta({ description: 'Adds an empty draft to a novel.' })
      .input(byNovel.extend(repeatable))
      .output(created)
      .mutation(({ ctx, input }) => once(ctx, input, (wanted) => createEpisode(ctx, wanted.novelId))),
    save: procedure
      .meta({ description: 'Saves a draft, unless it has changed since the version that you name.' })
      .meta(takesLongText)
      .input(saveInput)
      .output(saveResult)
      .mutation(({ ctx, input }) => saveDraft(ctx, input)),
    publish: procedure
      .meta({ description: 'Publishes or schedules an episode.' })
      .input(publishInput)
      .output(nothing)
      .mutation(({ ctx, input }) => asAuthor(ctx, 'episode', () => publishEpisode(ctx, input))),
    publishMany: procedure
      .meta({ description: 'Publishes the first drafts that wait.' })
      .input(publishManyInput)
      .output(z.object({ published: z.number() }))
      .mutation(({ ctx, input }) => asAuthor(ctx, 'episode', () => publishMany(ctx, input))),
    warnings: procedure
      .input(warningsInput)
      .output(publishWarnings)
      .query(({ ctx, input }) => warningsFor(ctx, input)),
    cancelSchedule: procedure
      .input(byId)
      .output(nothing)
      .mutation(({ ctx, input }) => cancelSchedule(ctx, input.id)),
    setPrice: procedure
      .meta({ description: "Changes an episode's price." })
      .input(priceInput)
      .output(nothing)
      .mutation(({ ctx, input }) => setPrice(ctx, input)),
    move: procedure
      .input(moveInput)
      .output(nothing)
      .mutation(({ ctx, input }) => moveEpisode(ctx, input)),
    delete: procedure
      .meta({ description: 'Deletes an episode. Its buyers keep it.' })
      .input(byId)
      .output(nothing)
      .mutation(({ ctx, input }) => deleteEpisode(ctx, input.id)),
  }),

  notices: router({
    add: procedure
      .meta({ description: "Posts a notice on a novel's page." })
      .input(addNoticeInput.extend(repeatable))
      .output(created)
      .mutation(({ ctx, input }) => once(ctx, input, (wanted) => addNotice(ctx, wanted))),
    edit: procedure
      .meta({ description: 'Changes a notice.' })
      .input(editNoticeInput)
      .output(nothing)
      .mutation(({ ctx, input }) => editNotice(ctx, input)),
    remove: procedure
      .meta({ description: 'Removes a notice.' })
      .input(byId)
      .output(undoable.partial())
      .mutation(({ ctx, input }) => removeNotice(ctx, input.id)),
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
      .meta({ description: 'Reads a manuscript file, and suggests where its episodes start.' })
      .meta(takesFile(manuscriptFile.bytes))
      .input(manuscriptInput)
      .output(created)
      .mutation(({ ctx, input }) => uploadManuscript(ctx, input)),
    latest: procedure
      .meta({ description: "Gives a novel's manuscript, with its split and its progress." })
      .input(byNovel)
      .output(manuscriptImport.nullable())
      .query(({ ctx, input }) => latestImport(ctx, input.novelId)),
    paragraphs: procedure
      .input(paragraphsInput)
      .output(paragraphPage)
      .query(({ ctx, input }) => listParagraphs(ctx, input)),
    changeSplit: procedure
      .meta({ description: 'Starts, joins or renames an episode in the split.' })
      .input(splitInput)
      .output(nothing)
      .mutation(({ ctx, input }) => changeSplit(ctx, input)),
    start: procedure
      .meta({ description: 'Starts making drafts from the manuscript.' })
      .input(byId)
      .output(nothing)
      .mutation(({ ctx, input }) => startImport(ctx, input.id)),
    stop: procedure
      .input(byId)
      .output(nothing)
      .mutation(({ ctx, input }) => stopImport(ctx, input.id)),
    discard: procedure
      .meta({ description: 'Cancels the reading of a manuscript, or throws it away.' })
      .input(byId)
      .output(nothing)
      .mutation(({ ctx, input }) => discardImport(ctx, input.id)),
    export: procedure
      .meta({ description: 'Gives a novel as a TXT, DOCX or EPUB file.' })
      .input(exportInput)
      .output(exportedFile)
      .query(({ ctx, input }) => exportNovel(ctx, input)),
  }),
});
