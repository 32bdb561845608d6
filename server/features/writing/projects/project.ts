import { and, eq } from 'drizzle-orm';
import { novels } from '#db/schema/novels/novels.ts';
import { aiProjects } from '#db/schema/writing/projects.ts';
import { inNovel, writtenBy, type Novel } from '#server/features/novels/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

export type Project = typeof aiProjects.$inferSelect & { novel: Novel };

/** A project is its author's alone, even once its novel is public. */
export async function ownProject({ db, user }: UserContext, novelId: string): Promise<Project> {
  const [row] = await db
    .select({ project: aiProjects, novel: novels })
    .from(aiProjects)
    .innerJoin(novels, eq(novels.id, aiProjects.novelId))
    .where(and(eq(aiProjects.novelId, novelId), writtenBy(user)));
  if (!row) throw new AppError('aiProjects.notFound', { status: 404 });
  return { ...row.project, novel: row.novel };
}

/** Runs `work` on the project, as it is once its novel's row is held. */
export async function changeProject<Result>(
  ctx: UserContext,
  novelId: string,
  work: (project: Project) => Promise<Result>,
): Promise<Result> {
  await ownProject(ctx, novelId);
  return inNovel(ctx, novelId, async () => work(await ownProject(ctx, novelId)));
}

export async function writeProject(
  { db }: Services,
  novelId: string,
  columns: Partial<typeof aiProjects.$inferInsert>,
): Promise<void> {
  await db.update(aiProjects).set(columns).where(eq(aiProjects.novelId, novelId));
}
