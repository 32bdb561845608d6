import { and, eq, gt, isNull, ne } from 'drizzle-orm';
import { z } from 'zod';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { aiProjects } from '#db/schema/writing/projects.ts';
import {
  projectLengths,
  projectSteps,
  projectTabs,
  setupSteps,
  targetAges,
  type ProjectStep,
} from '#domain/writing/vocabulary.ts';
import { worldOf } from '#domain/writing/world.ts';
import { generationStatus, unfinishedOn } from '#server/features/ai/index.ts';
import { quoteOutput } from '#server/features/billing/index.ts';
import { relationship, withProposal } from '#server/features/characters/index.ts';
import { novelCover, toCover, writtenBy } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { cursor, keyset, type Page } from '#server/platform/paging.ts';
import { offerOf, type Aid } from './aid.ts';
import { ownProject, type Project } from './project.ts';

const pageSize = 20;

export const listInput = z
  .object({ tab: z.enum(projectTabs).default('all'), cursor: cursor.optional() })
  .prefault({});

/** Its `id` is that of its novel. */
export const projectCard = novelCover.extend({
  description: z.string(),
  step: z.enum(projectSteps),
  /** Where the creation flow goes on, until it is finished. */
  setupStep: z.enum(setupSteps).nullable(),
  /** Episodes with any text, published or not. */
  writtenCount: z.number(),
  wasPublished: z.boolean(),
});
type ProjectCard = z.input<typeof projectCard>;

const world = z.object(worldOf(() => z.string()));
const aid = z.object({ quote: quoteOutput, isUsedUp: z.boolean(), work: generationStatus.nullable() });

export const projectView = projectCard.extend({
  goal: z.string(),
  targetAge: z.enum(targetAges),
  length: z.enum(projectLengths),
  world,
  worldRequest: z.string(),
  /** For each paid aid: its price, a run that goes on or has failed, and the version that waits for a choice. */
  aids: z.object({
    world: aid.extend({ proposed: world.nullable() }),
    relationships: aid.extend({
      /** All the relationships as they would be, with those that stay. */
      proposed: z.array(relationship).nullable(),
      /** How many of the AI's no longer fit the cast. */
      leftOut: z.number(),
    }),
  }),
});

function stepOf({ novel, setupStep }: Project, writtenCount: number): ProjectStep {
  if (novel.status === 'completed') return 'completed';
  if (writtenCount > 0) return 'inProgress';
  if (setupStep === null) return 'firstEpisode';
  return setupStep === 'plan' ? 'planning' : 'characters';
}

function toCard(project: Project, writtenCount: number): ProjectCard {
  const { novel, setupStep } = project;
  return {
    ...toCover(novel),
    ...{ description: novel.description, step: stepOf(project, writtenCount), setupStep, writtenCount },
    wasPublished: novel.firstPublishedAt !== null,
  };
}

const isWritten = and(isNull(episodes.deletedAt), gt(episodes.charactersWithSpaces, 0));

export async function listProjects(
  { db, user }: UserContext,
  input: z.output<typeof listInput>,
): Promise<Page<ProjectCard>> {
  const inTab = {
    all: undefined,
    active: ne(novels.status, 'completed'),
    completed: eq(novels.status, 'completed'),
  };
  const page = keyset([novels.createdAt, novels.id], { cursor: input.cursor, size: pageSize });
  const rows = await db
    .select({
      project: aiProjects,
      novel: novels,
      writtenCount: db.$count(episodes, and(eq(episodes.novelId, novels.id), isWritten)),
    })
    .from(aiProjects)
    .innerJoin(novels, eq(novels.id, aiProjects.novelId))
    .where(and(writtenBy(user), inTab[input.tab], page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  const { items, nextCursor } = page.of(rows, ({ novel }) => [novel.createdAt, novel.id]);
  return {
    items: items.map(({ project, novel, writtenCount }) => toCard({ ...project, novel }, writtenCount)),
    nextCursor,
  };
}

export async function getProject(ctx: UserContext, novelId: string): Promise<z.input<typeof projectView>> {
  // Before the project: a run that ends in between is then seen twice, rather than not at all.
  const work = {
    'world-enhance': await unfinishedOn(ctx, novelId, 'world-enhance'),
    'relationships-generate': await unfinishedOn(ctx, novelId, 'relationships-generate'),
  };
  const project = await ownProject(ctx, novelId);
  const stateOf = async (kind: Aid): Promise<z.input<typeof aid>> => ({
    ...(await offerOf(ctx, project, kind)),
    work: work[kind],
  });
  const { proposedWorld, proposedRelationships: ties } = project;
  const proposal = ties && (await withProposal(ctx, novelId, ties));
  return {
    ...project,
    ...toCard(project, await ctx.db.$count(episodes, and(eq(episodes.novelId, novelId), isWritten))),
    aids: {
      world: { ...(await stateOf('world-enhance')), proposed: proposedWorld },
      relationships: {
        ...(await stateOf('relationships-generate')),
        proposed: proposal?.merged ?? null,
        leftOut: proposal?.leftOut ?? 0,
      },
    },
  };
}
