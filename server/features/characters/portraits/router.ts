import { z } from 'zod';
import { megabyte } from '#domain/bodies.ts';
import { portraitLimits } from '#domain/characters/limits.ts';
import { generationStarted } from '#server/features/ai/index.ts';
import { procedure, procedureFor, takesFile } from '#server/platform/trpc.ts';
import { byId } from '../character.ts';
import { historyEntry, imageHistory } from './admin.ts';
import { drawInput, drawPortrait } from './draw.ts';
import { expressionInput, setExpression } from './expressions.ts';
import { applyImage, confirmPortrait, deselectImage, roomInput } from './room.ts';
import { uploadInput, uploadPortrait } from './uploads.ts';

export const portraitProcedures = {
  draw: procedure
    .input(drawInput)
    .output(generationStarted)
    .mutation(({ ctx, input }) => drawPortrait(ctx, input)),

  confirmPortrait: procedure
    .input(byId)
    .output(z.void())
    .mutation(({ ctx, input }) => confirmPortrait(ctx, input.id)),

  applyImage: procedure
    .input(roomInput)
    .output(z.void())
    .mutation(({ ctx, input }) => applyImage(ctx, input)),

  deselectImage: procedure
    .input(roomInput)
    .output(z.void())
    .mutation(({ ctx, input }) => deselectImage(ctx, input)),

  uploadPortrait: procedure
    .meta(takesFile(portraitLimits.uploadMegabytes * megabyte))
    .input(uploadInput)
    .output(z.void())
    .mutation(({ ctx, input }) => uploadPortrait(ctx, input)),

  setExpression: procedure
    .input(expressionInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setExpression(ctx, input)),

  imageHistory: procedureFor('admin')
    .input(byId)
    .output(z.array(historyEntry))
    .query(({ ctx, input }) => imageHistory(ctx, input.id)),
};
