import { z } from 'zod';
import { storageOf, storageUse } from '#server/features/base/index.ts';
import { procedure, router } from '#server/platform/trpc.ts';
import { deleteAccount, deleteInput, stakes, stakesOf } from './delete-account.ts';
import { dataExport, exportData } from './export.ts';

export const privacyRouter = router({
  export: procedure.output(dataExport).mutation(({ ctx }) => exportData(ctx)),

  storage: procedure.output(storageUse).query(({ ctx }) => storageOf(ctx, ctx.user)),

  stakes: procedure.output(stakes).query(({ ctx }) => stakesOf(ctx)),

  deleteAccount: procedure
    .input(deleteInput)
    .output(z.void())
    .mutation(({ ctx, input }) => deleteAccount(ctx, input)),
});
