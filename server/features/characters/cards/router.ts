import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { undoable } from '#server/features/base/index.ts';
import { cardLimits } from '#server/formats/cards/limits.ts';
import { once, repeatable } from '#server/platform/once.ts';
import { procedure, router, takesFile, takesLongText } from '#server/platform/trpc.ts';
import { upload } from '#server/platform/upload.ts';
import { addedLore, addLorebook, lorebookInput } from './add-lorebook.ts';
import {
  cardDetails,
  detailsInput,
  entryInput,
  readDetails,
  removalInput,
  removeEntry,
  saveEntry,
  textsInput,
  updateTexts,
} from './edit.ts';
import { exportCharacter, exportedFile, exportInput } from './export.ts';
import { importCard, imported, importInput } from './import.ts';
import { cardPreview, listStaged, removeStaged, stageCard } from './stage.ts';

export const cardsRouter = router({
  stage: procedure
    .meta({ description: 'Reads a card file, and gives a preview of it.' })
    .meta(takesFile(cardLimits.fileBytes))
    .input(z.object({ file: upload }))
    .output(cardPreview)
    .mutation(({ ctx, input }) => stageCard(ctx, input.file)),

  staged: procedure.output(z.array(cardPreview)).query(({ ctx }) => listStaged(ctx)),

  discard: procedure
    .input(z.object({ id }))
    .output(z.void())
    .mutation(({ ctx, input }) => removeStaged(ctx, input.id)),

  import: procedure
    .meta({ description: 'Makes a character from a staged card.' })
    .input(importInput)
    .output(imported)
    .mutation(({ ctx, input }) => importCard(ctx, input)),

  export: procedure
    .meta({ description: 'Gives a character as a card file.' })
    .input(exportInput)
    .output(exportedFile)
    .query(({ ctx, input }) => exportCharacter(ctx, input)),

  details: procedure
    .input(detailsInput)
    .output(cardDetails)
    .query(({ ctx, input }) => readDetails(ctx, input)),

  updateTexts: procedure
    .meta(takesLongText)
    .input(textsInput)
    .output(z.void())
    .mutation(({ ctx, input }) => updateTexts(ctx, input)),

  saveEntry: procedure
    .input(entryInput.extend(repeatable))
    .output(z.void())
    .mutation(({ ctx, input }) => once(ctx, input, (wanted) => saveEntry(ctx, wanted))),

  removeEntry: procedure
    .input(removalInput)
    .output(undoable)
    .mutation(({ ctx, input }) => removeEntry(ctx, input)),

  addLorebook: procedure
    .meta({ description: "Adds a lorebook file's entries to a character." })
    .meta(takesFile(cardLimits.fileBytes))
    .input(lorebookInput)
    .output(addedLore)
    .mutation(({ ctx, input }) => addLorebook(ctx, input)),
});
