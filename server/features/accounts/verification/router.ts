import { z } from 'zod';
import { procedure, router } from '#server/platform/trpc.ts';
import { beginCheck, begun, finishCheck, finishInput, status, statusOf } from './checks.ts';

export const verificationRouter = router({
  status: procedure.output(status).query(({ ctx }) => statusOf(ctx)),

  begin: procedure.output(begun).mutation(({ ctx }) => beginCheck(ctx)),

  finish: procedure
    .input(finishInput)
    .output(z.void())
    .mutation(({ ctx, input }) => finishCheck(ctx, input)),
});
