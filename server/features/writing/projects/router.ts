import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { generationStarted } from '#server/features/ai/index.ts';
import { undoable } from '#server/features/base/index.ts';
import { failingAs } from '#server/features/novels/index.ts';
import { pageOf } from '#server/platform/paging.ts';
import { procedure, router } from '#server/platform/trpc.ts';
import { aidInput } from './aid.ts';
import {
  createInput,
  createProject,
  deleteProject,
  finishStep,
  stepInput,
  updateInput,
  updateProject,
} from './change.ts';
import { getProject, listInput, listProjects, projectCard, projectView } from './read.ts';
import { chooseRelationships, chooseRelationshipsInput, generateRelationships } from './relationships.ts';
import { suggestCharacters } from './suggest.ts';
import { chooseWorld, chooseWorldInput, enhanceWorld, saveWorld, saveWorldInput } from './world.ts';

const byNovel = z.object({ novelId: id });
const nothing = z.void();

/** Open to every member. */
export const aiProjectsRouter = router({
  list: procedure
    .input(listInput)
    .output(pageOf(projectCard))
    .query(({ ctx, input }) => failingAs(ctx, 'aiProjects.listFailed', listProjects(ctx, input))),
  get: procedure
    .input(byNovel)
    .output(projectView)
    .query(({ ctx, input }) => failingAs(ctx, 'aiProjects.fetchFailed', getProject(ctx, input.novelId))),
  create: procedure
    .input(createInput)
    .output(byNovel)
    .mutation(({ ctx, input }) => failingAs(ctx, 'aiProjects.createFailed', createProject(ctx, input))),
  update: procedure
    .input(updateInput)
    .output(nothing)
    .mutation(({ ctx, input }) => failingAs(ctx, 'aiProjects.updateFailed', updateProject(ctx, input))),
  finishStep: procedure
    .input(stepInput)
    .output(nothing)
    .mutation(({ ctx, input }) => failingAs(ctx, 'aiProjects.updateFailed', finishStep(ctx, input))),
  delete: procedure
    .input(byNovel)
    .output(nothing)
    .mutation(({ ctx, input }) =>
      failingAs(ctx, 'aiProjects.deleteFailed', deleteProject(ctx, input.novelId)),
    ),

  suggestCharacters: procedure
    .meta({ description: 'Has the model suggest characters for a project.' })
    .input(byNovel)
    .output(nothing)
    .mutation(({ ctx, input }) => suggestCharacters(ctx, input.novelId)),
  generateRelationships: procedure
    .meta({ description: "Has the model relate a project's cast, as paid long work." })
    .input(aidInput)
    .output(generationStarted)
    .mutation(({ ctx, input }) => generateRelationships(ctx, input)),
  chooseRelationships: procedure
    .input(chooseRelationshipsInput)
    .output(undoable)
    .mutation(({ ctx, input }) => failingAs(ctx, 'aiProjects.updateFailed', chooseRelationships(ctx, input))),

  saveWorld: procedure
    .input(saveWorldInput)
    .output(byNovel)
    .mutation(({ ctx, input }) => failingAs(ctx, 'aiProjects.updateFailed', saveWorld(ctx, input))),
  enhanceWorld: procedure
    .meta({ description: "Has the model fill out a project's world, as paid long work." })
    .input(aidInput)
    .output(generationStarted)
    .mutation(({ ctx, input }) => enhanceWorld(ctx, input)),
  chooseWorld: procedure
    .input(chooseWorldInput)
    .output(undoable)
    .mutation(({ ctx, input }) => failingAs(ctx, 'aiProjects.updateFailed', chooseWorld(ctx, input))),
});
