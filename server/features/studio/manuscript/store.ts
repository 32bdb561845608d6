import { and, eq, lt, ne } from 'drizzle-orm';
import { manuscriptImports } from '#db/schema/studio.ts';
import { after, day, hour } from '#domain/time.ts';
import type { Paragraph } from '#server/formats/manuscripts/index.ts';
import { unlessBackingUp } from '#server/platform/backup-lock.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Job } from '#server/platform/queue.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { ownNovel } from '../access.ts';

type Import = typeof manuscriptImports.$inferSelect;

const keptForMs = 7 * day;
const keyOf = (id: string): string => `manuscripts/${id}.json`;
const gone = (): AppError => new AppError('studio.importNotFound', { status: 404 });

export function storeParagraphs({ files }: Services, id: string, paragraphs: Paragraph[]): Promise<void> {
  return files.put(keyOf(id), Buffer.from(JSON.stringify(paragraphs)));
}

export async function loadParagraphs({ files }: Services, id: string): Promise<Paragraph[]> {
  const stored = await files.get(keyOf(id));
  if (!stored) throw gone();
  return JSON.parse(stored.toString()) as Paragraph[];
}

function tryRemoving({ db, files }: Services, id: string): Promise<boolean> {
  return unlessBackingUp(db, () => files.remove(keyOf(id)));
}

export const removalJob: Job<{ id: string }> = {
  name: 'remove-manuscript',
  retries: 14,
  async run(services, { id }) {
    if (!(await tryRemoving(services, id))) throw new Error('A backup is still being made');
  },
};

export async function removeParagraphs(services: Services, id: string): Promise<void> {
  if (!(await tryRemoving(services, id))) await services.queue.enqueue(removalJob, { id });
}

export async function findImport({ db }: Services, id: string): Promise<Import | undefined> {
  const [found] = await db.select().from(manuscriptImports).where(eq(manuscriptImports.id, id));
  return found;
}

export async function ownImport(ctx: UserContext, id: string): Promise<Import> {
  const found = await findImport(ctx, id);
  if (!found) throw gone();
  await ownNovel(ctx, found.novelId);
  return found;
}

export const pruneImports: Schedule = {
  name: 'prune-manuscript-imports',
  everyMs: hour,
  async run(services) {
    const { status, updatedAt, id } = manuscriptImports;
    const stale = await services.db
      .delete(manuscriptImports)
      .where(and(ne(status, 'running'), lt(updatedAt, after(services.clock.now(), -keptForMs))))
      .returning({ id });
    for (const row of stale) await removeParagraphs(services, row.id);
  },
};
