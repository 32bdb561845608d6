import { eq } from 'drizzle-orm';
import { novels } from '#db/schema/novels/novels.ts';
import { aiProjects } from '#db/schema/writing/projects.ts';
import type { ProjectLength, TargetAge, World } from '#domain/writing/vocabulary.ts';
import type { Services } from '#server/platform/context.ts';

export interface Plan {
  description: string;
  goal: string;
  targetAge: TargetAge;
  length: ProjectLength;
  world: World;
}

/** Null for a novel with no project. It gives the plot away, so it is for the author's own generations alone. */
export async function planOf({ db }: Services, novelId: string): Promise<Plan | null> {
  const { goal, targetAge, length, world } = aiProjects;
  const [plan] = await db
    .select({ description: novels.description, goal, targetAge, length, world })
    .from(aiProjects)
    .innerJoin(novels, eq(novels.id, aiProjects.novelId))
    .where(eq(aiProjects.novelId, novelId));
  return plan ?? null;
}
