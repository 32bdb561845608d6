import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { id, text } from '#domain/schemas.ts';
import { cleanText, truncate } from '#domain/text.ts';
import { projectLimits, worldSections, type World, type WorldSection } from '#domain/writing/vocabulary.ts';
import { worldOf } from '#domain/writing/world.ts';
import { defineGeneration, generateValue } from '#server/features/ai/index.ts';
import {
  asData,
  assertPlanAllowed,
  defineUndo,
  makePlanSafe,
  type Undoable,
} from '#server/features/base/index.ts';
import { castOf } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { startAid, writerOf, type aidInput } from './aid.ts';
import { changeProject, ownProject, writeProject } from './project.ts';
import { planningPrompt } from './prompt.ts';

const aid = 'world-enhance';

const task = `Deepen the world of this novel in six sections, each of three to six sentences and under ${projectLimits.worldSection} characters.
- Keep every fact that the author wrote, and build on it. Fill an empty section from the premise.
- Be concrete: named places, rules that have a price, and people who gain from them.
- Tie the sections to each other and to the characters. Follow the author's wish for the world, when there is one.`;

const briefs: World = {
  background: 'The time, the place and the history that still matters',
  society: 'Who holds power, who has money, and how one rises or falls',
  culture: 'Beliefs, customs, festivals and taboos',
  special: 'What only this world has, with its rules and its cost',
  conflict: 'The forces that cannot all get what they want',
  possibilities: 'Threads that the serial could follow',
};

/** What is left out stays as it is. */
export const saveWorldInput = z
  .object({
    ...worldOf(() => text({ max: projectLimits.worldSection })),
    request: text({ max: projectLimits.request }),
  })
  .partial()
  .extend({ novelId: id });

export function saveWorld(
  ctx: UserContext,
  { novelId, ...typed }: z.output<typeof saveWorldInput>,
): Promise<{ novelId: string }> {
  return changeProject(ctx, novelId, async (project) => {
    const world = worldOf((section) => typed[section] ?? project.world[section]);
    const { request = project.worldRequest } = typed;
    assertPlanAllowed({ ...world, request }, (await castOf(ctx, novelId)).members);
    await writeProject(ctx, novelId, { world, worldRequest: request });
    return { novelId };
  });
}

export const worldGeneration = defineGeneration<{ novelId: string }, World>({
  kind: aid,
  describe: async (ctx, { novelId }) => ({
    title: (await ownProject(ctx, novelId)).novel.title,
    url: `/ai-novel/${novelId}/world`,
  }),
  subjectOf: ({ novelId }) => novelId,
  workload: () => [{ tier: 'main', inputTokens: 15_000, outputTokens: 8000 }],
  async produce(ctx, { novelId }, progress) {
    const project = await ownProject(ctx, novelId);
    const cast = await castOf(ctx, novelId);
    await progress.reach('writing');
    const answer = await generateValue(ctx, aid, {
      prompt: planningPrompt(
        task,
        project,
        cast,
        project.worldRequest && asData('wish', project.worldRequest),
      ),
      schema: z.object(worldOf((section) => z.string().describe(briefs[section]))),
      tier: writerOf(project, aid),
      maxTokens: 8000,
      signal: progress.signal,
      about: {
        novel: project.novel,
        cast,
        world: project.world,
        wish: project.worldRequest,
        seed: progress.id,
      },
    });
    const fitted = (section: WorldSection): string =>
      truncate(makePlanSafe(cleanText(answer[section]), cast.members), projectLimits.worldSection);
    const world = worldOf(fitted);
    if (Object.values(world).includes('')) throw new AppError('server.modelInvalid', { status: 503 });
    return world;
  },
  save: (ctx, { novelId }, proposedWorld) =>
    changeProject(ctx, novelId, async ({ novel }) => {
      await writeProject(ctx, novelId, { proposedWorld, hasPaidWorld: true });
      return { id: novelId, title: novel.title, url: `/ai-novel/${novelId}/world` };
    }),
});

/** Works from what `saveWorld` last saved, so a failure loses none of it. */
export function enhanceWorld(
  ctx: UserContext,
  input: z.output<typeof aidInput>,
): Promise<{ generationId: string }> {
  return startAid(ctx, input, {
    aid,
    generation: worldGeneration,
    // The cast may have changed since it was saved.
    check: async ({ novelId, world, worldRequest }) =>
      assertPlanAllowed({ ...world, request: worldRequest }, (await castOf(ctx, novelId)).members),
  });
}

/** `fromAi` names the sections to take from the AI's version. The others stay. */
export const chooseWorldInput = z.object({
  novelId: id,
  fromAi: z.array(z.enum(worldSections)).max(worldSections.length),
});

/** Brings the comparison back, unless that would undo something later as well. */
export const worldUndo = defineUndo<{ novelId: string; before: World; after: World; proposed: World }>(
  'world-choice',
  (ctx, { novelId, before, after, proposed }) =>
    changeProject(ctx, novelId, async ({ world, proposedWorld }) => {
      if (proposedWorld || !isDeepStrictEqual(world, after))
        throw new AppError('server.undoOvertaken', { status: 409 });
      await writeProject(ctx, novelId, { world: before, proposedWorld: proposed });
    }),
);

export function chooseWorld(
  ctx: UserContext,
  { novelId, fromAi }: z.output<typeof chooseWorldInput>,
): Promise<Undoable> {
  return changeProject(ctx, novelId, async ({ world, proposedWorld }) => {
    if (!proposedWorld) throw new AppError('aiProjects.nothingToChoose', { status: 409 });
    // A member may have become a minor since the AI wrote.
    const { members } = await castOf(ctx, novelId);
    const chosen = worldOf((section) =>
      fromAi.includes(section) ? makePlanSafe(proposedWorld[section], members) : world[section],
    );
    await writeProject(ctx, novelId, { world: chosen, proposedWorld: null });
    return worldUndo.offer(ctx, novelId, { novelId, before: world, after: chosen, proposed: proposedWorld });
  });
}
