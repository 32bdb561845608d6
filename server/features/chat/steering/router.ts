import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { undoable } from '#server/features/base/index.ts';
import { procedure } from '#server/platform/trpc.ts';
import { againInput } from '../pricing.ts';
import { chatInput } from '../settings.ts';
import { answerAgain } from '../turn.ts';
import { messageView } from '../views.ts';
import {
  listPersonas,
  personaList,
  removePersona,
  savedPersonaInput,
  savePersona,
} from './saved-personas.ts';
import { readSteering, sceneOf, steer, steering, steerInput } from './settings.ts';
import { suggestions, suggestReplies } from './suggest.ts';

/** They serve every kind of chat. */
export const steeringProcedures = {
  steering: procedure
    .meta({ description: "Gives a chat's length, manner, note and switches." })
    .input(chatInput)
    .output(steering)
    .query(({ ctx, input }) => readSteering(ctx, input.chatId)),

  steer: procedure
    .meta({ description: "Changes a chat's length, manner, note or switches." })
    .input(steerInput)
    .output(z.void())
    .mutation(({ ctx, input }) => steer(ctx, input)),

  continue: procedure
    .meta({ description: 'Extends the last reply, at the price of a reply.' })
    .input(againInput.extend(chatInput.shape))
    .output(messageView)
    .mutation(({ ctx, input }) => answerAgain(ctx, 'continue', input, () => sceneOf(ctx, input.chatId))),

  suggest: procedure
    .meta({ description: 'Suggests three messages that you could send next.' })
    .input(chatInput)
    .output(suggestions)
    .mutation(({ ctx, input }) => suggestReplies(ctx, input.chatId)),

  personas: procedure.output(personaList).query(({ ctx }) => listPersonas(ctx)),

  savePersona: procedure
    .input(savedPersonaInput)
    .output(z.void())
    .mutation(({ ctx, input }) => savePersona(ctx, input)),

  removePersona: procedure
    .input(z.object({ id }))
    .output(undoable)
    .mutation(({ ctx, input }) => removePersona(ctx, input.id)),
};
