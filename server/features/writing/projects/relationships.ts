import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { castLimits, type Relationship } from '#domain/novels/cast.ts';
import { id } from '#domain/schemas.ts';
import { cleanText, truncate } from '#domain/text.ts';
import { worldOf } from '#domain/writing/world.ts';
import { defineGeneration, generateValue } from '#server/features/ai/index.ts';
import { defineUndo, type Undoable } from '#server/features/base/index.ts';
import {
  acceptableAmong,
  castOf,
  changeCast,
  relationship,
  replaceRelationships,
  withProposal,
  type Cast,
} from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { startAid, writerOf, type aidInput } from './aid.ts';
import { assertCastComplete } from './change.ts';
import { changeProject, ownProject, writeProject } from './project.ts';
import { passageLength, planningPrompt } from './prompt.ts';

const aid = 'relationships-generate';

const task = `Map the relationships between the numbered characters.
- Give everyone at least one, and at most ${castLimits.relationships} in all. Keep the sense of those that the author wrote.
- A pair has one mutual relationship, or one in each direction when they see each other differently.
- Each holds a tension that scenes can be built on: a debt, a secret, or a goal that only one can reach.`;

const written = z.object({
  from: z.number().describe("A character's number"),
  to: z.number(),
  label: z.string().describe(`At most ${castLimits.relationshipLabel} characters`),
  description: z.string().describe('One or two sentences that use their names'),
  isMutual: z.boolean(),
});

/** Leaves out whatever an author could not have saved by hand. */
function fit({ members }: Cast, answers: z.infer<typeof written>[]): Relationship[] {
  const ties = answers.flatMap(
    ({ from, to, label, description, isMutual }) =>
      relationship.safeParse({
        ...{ fromId: members[from - 1]?.id, toId: members[to - 1]?.id, isMutual },
        label: truncate(cleanText(label), castLimits.relationshipLabel),
        description: truncate(cleanText(description), castLimits.relationshipDescription),
      }).data ?? [],
  );
  return acceptableAmong(members, ties);
}

export const relationshipsGeneration = defineGeneration<{ novelId: string }, Relationship[]>({
  kind: aid,
  describe: async (ctx, { novelId }) => ({
    title: (await ownProject(ctx, novelId)).novel.title,
    url: `/ai-novel/${novelId}/characters`,
  }),
  subjectOf: ({ novelId }) => novelId,
  workload: () => [{ tier: 'main', inputTokens: 15_000, outputTokens: 6000 }],
  async produce(ctx, { novelId }, progress) {
    const project = await ownProject(ctx, novelId);
    const cast = await castOf(ctx, novelId);
    assertCastComplete(cast);
    await progress.reach('writing');
    const world = worldOf((section) => truncate(project.world[section], passageLength));
    const answer = await generateValue(ctx, aid, {
      prompt: planningPrompt(task, { ...project, world }, cast),
      schema: z.object({ relationships: z.array(written) }),
      tier: writerOf(project, aid),
      maxTokens: 6000,
      signal: progress.signal,
      about: { novel: project.novel, cast, seed: progress.id },
    });
    const ties = fit(cast, answer.relationships);
    if (ties.length === 0) throw new AppError('server.modelInvalid', { status: 503 });
    return ties;
  },
  save: (ctx, { novelId }, proposedRelationships) =>
    changeProject(ctx, novelId, async ({ novel }) => {
      await writeProject(ctx, novelId, { proposedRelationships, hasPaidRelationships: true });
      return { id: novelId, title: novel.title, url: `/ai-novel/${novelId}/characters` };
    }),
});

export function generateRelationships(
  ctx: UserContext,
  input: z.output<typeof aidInput>,
): Promise<{ generationId: string }> {
  return startAid(ctx, input, {
    aid,
    generation: relationshipsGeneration,
    check: async ({ novelId }) => assertCastComplete(await castOf(ctx, novelId)),
  });
}

export const chooseRelationshipsInput = z.object({ novelId: id, version: z.enum(['current', 'ai']) });

interface Choice {
  novelId: string;
  before: Relationship[];
  after: Relationship[];
  proposed: Relationship[];
}

function areSame(some: Relationship[], others: Relationship[]): boolean {
  return (
    some.length === others.length &&
    some.every((tie) => others.some((other) => isDeepStrictEqual(tie, other)))
  );
}

/** Brings the comparison back, unless that would undo something later as well. */
export const relationshipsUndo = defineUndo<Choice>('relationships-choice', (ctx, { novelId, ...choice }) =>
  changeCast(ctx, novelId, async (members) => {
    const { proposedRelationships } = await ownProject(ctx, novelId);
    const { current } = await withProposal(ctx, novelId, []);
    const stillFit = acceptableAmong(members, choice.before).length === choice.before.length;
    if (proposedRelationships || !stillFit || !areSame(current, choice.after))
      throw new AppError('server.undoOvertaken', { status: 409 });
    await replaceRelationships(ctx, novelId, choice.before);
    await writeProject(ctx, novelId, { proposedRelationships: choice.proposed });
  }),
);

/** The cast may have changed since the AI wrote, so its version is checked again. */
export function chooseRelationships(
  ctx: UserContext,
  { novelId, version }: z.output<typeof chooseRelationshipsInput>,
): Promise<Undoable> {
  return changeCast(ctx, novelId, async () => {
    const { proposedRelationships: proposed } = await ownProject(ctx, novelId);
    if (!proposed) throw new AppError('aiProjects.nothingToChoose', { status: 409 });
    const { current: before, merged, leftOut } = await withProposal(ctx, novelId, proposed);
    if (version === 'ai' && leftOut === proposed.length)
      throw new AppError('aiProjects.noneFits', { status: 409 });
    const after = version === 'ai' ? merged : before;
    await replaceRelationships(ctx, novelId, after);
    await writeProject(ctx, novelId, { proposedRelationships: null });
    return relationshipsUndo.offer(ctx, novelId, { novelId, before, after, proposed });
  });
}
