import { z } from 'zod';
import { importLimits } from '#domain/chat/limits.ts';
import { id } from '#domain/schemas.ts';
import { procedure, takesFile } from '#server/platform/trpc.ts';
import { cancelImport, importInput, importStatus, listImports, startImport } from './start.ts';

export const importProcedures = {
  import: procedure
    .meta({
      ...takesFile(importLimits.bytes),
      description: 'Starts making a new chat from a .jsonl or JSON file.',
    })
    .input(importInput)
    .output(z.object({ importId: z.string() }))
    .mutation(({ ctx, input }) => startImport(ctx, input)),

  imports: procedure
    .meta({ description: 'Lists your chat imports of the last day, newest first.' })
    .output(z.array(importStatus))
    .query(({ ctx }) => listImports(ctx)),

  cancelImport: procedure
    .input(z.object({ importId: id }))
    .output(z.void())
    .mutation(({ ctx, input }) => cancelImport(ctx, input.importId)),
};
