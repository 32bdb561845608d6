import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { pageOf } from '#server/platform/paging.ts';
import { procedureFor, router } from '#server/platform/trpc.ts';
import { getMember, listMembers, member, membersInput, setStanding, standingInput } from './members.ts';

const admin = procedureFor('admin');

export const adminRouter = router({
  members: admin
    .input(membersInput)
    .output(pageOf(member))
    .query(({ ctx, input }) => listMembers(ctx, input)),

  member: admin
    .input(z.object({ id }))
    .output(member)
    .query(({ ctx, input }) => getMember(ctx, input.id)),

  setStanding: admin
    .input(standingInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setStanding(ctx, input)),
});
