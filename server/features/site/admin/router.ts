import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { capsInput, setCaps } from '#server/features/ai/index.ts';
import { historyFilter, historyPage } from '#server/features/billing/index.ts';
import { pageOf } from '#server/platform/paging.ts';
import { procedureFor, router } from '#server/platform/trpc.ts';
import { savedMeasurements } from '../margins/measured.ts';
import { margins, marginsOf, readBooks } from '../margins/table.ts';
import { health, readHealth } from './health.ts';
import { launch, readLaunch } from './launch.ts';
import { logInput, logRow, readLog } from './log.ts';
import {
  getMember,
  identityInput,
  issueResetLink,
  listMembers,
  member,
  memberHistory,
  membersInput,
  setIdentity,
  setStanding,
  standingInput,
} from './members.ts';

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

  memberHistory: admin
    .input(historyFilter.extend({ id }))
    .output(historyPage)
    .query(({ ctx, input: { id: userId, ...filter } }) => memberHistory(ctx, userId, filter)),

  log: admin
    .input(logInput)
    .output(pageOf(logRow))
    .query(({ ctx, input }) => readLog(ctx, input)),

  health: admin.output(health).query(({ ctx }) => readHealth(ctx)),

  launch: admin.output(launch).query(({ ctx }) => readLaunch(ctx)),

  margins: admin
    .output(margins)
    .query(async ({ ctx }) => marginsOf(ctx.config, await readBooks(ctx), savedMeasurements(), ctx.locale)),

  setCaps: admin
    .input(capsInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setCaps(ctx, input)),

  setStanding: admin
    .input(standingInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setStanding(ctx, input)),

  setIdentity: admin
    .input(identityInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setIdentity(ctx, input)),

  issueResetLink: admin
    .input(z.object({ id }))
    .output(z.object({ path: z.string() }))
    .mutation(({ ctx, input }) => issueResetLink(ctx, input.id)),
});
