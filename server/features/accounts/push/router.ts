import { z } from 'zod';
import { procedure, router } from '#server/platform/trpc.ts';
import {
  preferences,
  pushSettings,
  readPushSettings,
  setPreferences,
  subscribe,
  subscriptionInput,
  unsubscribe,
} from './settings.ts';

export const pushRouter = router({
  settings: procedure.output(pushSettings).query(({ ctx }) => readPushSettings(ctx)),

  setPreferences: procedure
    .input(preferences)
    .output(z.void())
    .mutation(({ ctx, input }) => setPreferences(ctx, input)),

  subscribe: procedure
    .input(subscriptionInput)
    .output(z.void())
    .mutation(({ ctx, input }) => subscribe(ctx, input)),

  unsubscribe: procedure.output(z.void()).mutation(({ ctx }) => unsubscribe(ctx)),
});
