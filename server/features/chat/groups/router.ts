import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { procedure, publicProcedure, router } from '#server/platform/trpc.ts';
import { answerAgain, regenerateInput, takeTurn, turn, turnInput } from '../turn.ts';
import { messageView } from '../views.ts';
import { candidates, candidatesInput, listCandidates } from './candidates.ts';
import { createdGroup, createGroup, createInput } from './create.ts';
import {
  castAt,
  enterInput,
  enterNovel,
  faces,
  lastNovel,
  lobby,
  lobbyInput,
  openLobby,
  readLastNovel,
} from './novel/enter.ts';
import {
  groupId,
  groupView,
  modeInput,
  openGroup,
  openInput,
  presenceInput,
  setMode,
  setPresence,
} from './room.ts';
import { groupScene } from './scene.ts';
import { enteredSession } from './session.ts';

export const groupsRouter = router({
  candidates: procedure
    .input(candidatesInput)
    .output(candidates)
    .query(({ ctx, input }) => listCandidates(ctx, input)),

  create: procedure
    .input(createInput)
    .output(createdGroup)
    .mutation(({ ctx, input }) => createGroup(ctx, input)),

  castAt: publicProcedure
    .input(z.object({ episodeId: id }))
    .output(faces)
    .query(({ ctx, input }) => castAt(ctx, input.episodeId)),

  novelLobby: procedure
    .input(lobbyInput)
    .output(lobby)
    .query(({ ctx, input }) => openLobby(ctx, input)),

  enterNovel: procedure
    .input(enterInput)
    .output(enteredSession)
    .mutation(({ ctx, input }) => enterNovel(ctx, input)),

  lastNovel: procedure.output(lastNovel).query(({ ctx }) => readLastNovel(ctx)),

  open: procedure
    .input(openInput)
    .output(groupView)
    .query(({ ctx, input }) => openGroup(ctx, input)),

  /** Returns the first reply. The next speaker's is saved as that one ends. */
  send: procedure
    .input(turnInput.extend({ groupId, replyToSeq: z.int32().min(1).optional() }))
    .output(turn)
    .mutation(({ ctx, input }) => takeTurn(ctx, input, () => groupScene(ctx, input.groupId))),

  /** Retries the last reply if it failed, and makes an alternative to it otherwise. */
  regenerate: procedure
    .input(regenerateInput.extend({ groupId }))
    .output(messageView)
    .mutation(({ ctx, input }) =>
      answerAgain(ctx, 'regenerate', input, () => groupScene(ctx, input.groupId)),
    ),

  setMode: procedure
    .input(modeInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setMode(ctx, input)),

  setPresence: procedure
    .input(presenceInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setPresence(ctx, input)),
});
