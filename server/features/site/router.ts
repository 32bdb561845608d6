import { z } from 'zod';
import { preferencesInput, setPreferences } from '#server/features/accounts/index.ts';
import { procedure, procedureFor, publicProcedure, router } from '#server/platform/trpc.ts';
import { liveEvents } from './live-events.ts';
import { loadShell, shell } from './shell.ts';
import { readSiteText, setSiteText, setTextInput, siteText, textInput } from './texts.ts';

export const siteRouter = router({
  shell: publicProcedure.output(shell).query(({ ctx }) => loadShell(ctx)),

  setPreferences: publicProcedure
    .input(preferencesInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setPreferences(ctx, input)),

  text: publicProcedure
    .input(textInput)
    .output(siteText)
    .query(({ ctx, input }) => readSiteText(ctx, input.name, input.locale ?? ctx.locale)),

  setText: procedureFor('admin')
    .input(setTextInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setSiteText(ctx, input)),

  events: procedure
    .meta({ description: 'Streams a notice whenever something of yours changes.' })
    .subscription(({ ctx, signal }) => liveEvents(ctx, signal)),
});
