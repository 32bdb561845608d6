import { z } from 'zod';
import { preferencesInput, setPreferences } from '#server/features/accounts/index.ts';
import { procedure, publicProcedure, router } from '#server/platform/trpc.ts';
import { liveEvents } from './live-events.ts';
import { loadShell, shell } from './shell.ts';

export const siteRouter = router({
  shell: publicProcedure.output(shell).query(({ ctx }) => loadShell(ctx)),

  setPreferences: publicProcedure
    .input(preferencesInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setPreferences(ctx, input)),

  events: procedure.subscription(({ ctx, signal }) => liveEvents(ctx, signal)),
});
