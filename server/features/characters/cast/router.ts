import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { undoable } from '#server/features/base/index.ts';
import { procedure, router } from '#server/platform/trpc.ts';
import { addInput, addMembers, memberInput, moveToFront, removeMember } from './members.ts';
import { approveInput, approvePersona } from './persona.ts';
import { relate, relateInput, unrelate, unrelateInput } from './relationships.ts';
import { castView, getCast } from './view.ts';

/** All of it is for the novel's author alone. */
export const castRouter = router({
  get: procedure
    .input(z.object({ novelId: id }))
    .output(castView)
    .query(({ ctx, input }) => getCast(ctx, input.novelId)),
  add: procedure
    .input(addInput)
    .output(z.void())
    .mutation(({ ctx, input }) => addMembers(ctx, input)),
  remove: procedure
    .input(memberInput)
    .output(z.void())
    .mutation(({ ctx, input }) => removeMember(ctx, input)),
  moveToFront: procedure
    .input(memberInput)
    .output(z.void())
    .mutation(({ ctx, input }) => moveToFront(ctx, input)),
  approve: procedure
    .input(approveInput)
    .output(z.void())
    .mutation(({ ctx, input }) => approvePersona(ctx, input)),
  relate: procedure
    .input(relateInput)
    .output(z.void())
    .mutation(({ ctx, input }) => relate(ctx, input)),
  unrelate: procedure
    .input(unrelateInput)
    .output(undoable)
    .mutation(({ ctx, input }) => unrelate(ctx, input)),
});
