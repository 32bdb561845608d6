import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { novels } from '#db/schema/novels/novels.ts';
import { aiProjects } from '#db/schema/writing/projects.ts';
import { lockUser } from '#db/sql.ts';
import { id, text } from '#domain/schemas.ts';
import { projectLengths, projectLimits, setupSteps, targetAges } from '#domain/writing/vocabulary.ts';
import { worldOf } from '#domain/writing/world.ts';
import { assertPlanAllowed, deleteDraftsAbout } from '#server/features/base/index.ts';
import { castOf, type Cast } from '#server/features/characters/index.ts';
import {
  createNovel,
  deleteNovel,
  markAiAssisted,
  settingsInput,
  updateNovel,
  writtenBy,
} from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { changeProject, writeProject } from './project.ts';

const planInput = settingsInput.extend({
  goal: text({ max: projectLimits.goal }).default(''),
  targetAge: z.enum(targetAges).default('all'),
  length: z.enum(projectLengths).default('medium'),
});

/** The project takes `draftId` as its id, so a form that is sent twice makes one. */
export const createInput = planInput.extend({ draftId: id.optional() });
export const updateInput = planInput.extend({ novelId: id });
export const stepInput = z.object({ novelId: id, step: z.enum(setupSteps) });

function wordsOf({ title, description, goal }: z.output<typeof planInput>): Record<string, string> {
  return { title, description, goal };
}

/** Its novel is an ordinary one, which no reader sees until an episode is published. */
export async function createProject(
  ctx: UserContext,
  { draftId = randomUUID(), ...plan }: z.output<typeof createInput>,
): Promise<{ novelId: string }> {
  const { db, user } = ctx;
  const { goal, targetAge, length } = plan;
  assertPlanAllowed(wordsOf(plan), []);
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const own = await db
      .select({ id: novels.id })
      .from(aiProjects)
      .innerJoin(novels, eq(novels.id, aiProjects.novelId))
      .where(writtenBy(user));
    if (own.some((novel) => novel.id === draftId)) return { novelId: draftId };
    const max = projectLimits.projects;
    if (own.length >= max) throw new AppError('aiProjects.tooMany', { status: 409, params: { max } });

    // An id that some other novel has would turn that novel into a project.
    const isTaken = (await db.$count(novels, eq(novels.id, draftId))) > 0;
    const { id: novelId } = await createNovel(ctx, { ...plan, draftId: isTaken ? undefined : draftId });
    await markAiAssisted(ctx, novelId);
    await db
      .insert(aiProjects)
      .values({ novelId, goal, targetAge, length, world: worldOf(() => ''), setupStep: 'plan' });
    return { novelId };
  });
}

export function updateProject(
  ctx: UserContext,
  { novelId, ...plan }: z.output<typeof updateInput>,
): Promise<void> {
  const { goal, targetAge, length } = plan;
  return changeProject(ctx, novelId, async () => {
    assertPlanAllowed(wordsOf(plan), (await castOf(ctx, novelId)).members);
    await updateNovel(ctx, { ...plan, id: novelId });
    await writeProject(ctx, novelId, { goal, targetAge, length });
  });
}

export function assertCastComplete({ members }: Cast): void {
  const min = projectLimits.minCast;
  if (members.length < min)
    throw new AppError('aiProjects.tooFewCharacters', { status: 409, params: { min } });
}

/** Moves the creation flow on. Going over an earlier step again never moves it back. */
export function finishStep(ctx: UserContext, { novelId, step }: z.output<typeof stepInput>): Promise<void> {
  return changeProject(ctx, novelId, async ({ setupStep }) => {
    const finished = setupSteps.indexOf(step);
    if (setupStep === null || finished < setupSteps.indexOf(setupStep)) return;
    if (step !== 'plan') assertCastComplete(await castOf(ctx, novelId));
    await writeProject(ctx, novelId, { setupStep: setupSteps[finished + 1] ?? null });
  });
}

/** A novel that readers have seen outlives its project, and loses only the plan. */
export function deleteProject(ctx: UserContext, novelId: string): Promise<void> {
  return changeProject(ctx, novelId, async ({ novel }) => {
    await ctx.db.delete(aiProjects).where(eq(aiProjects.novelId, novelId));
    await deleteDraftsAbout(ctx, ctx.user.id, novelId);
    if (novel.firstPublishedAt === null) await deleteNovel(ctx, novelId);
  });
}
