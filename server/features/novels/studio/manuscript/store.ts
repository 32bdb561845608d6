import { and, eq, lt, ne } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { manuscriptImports } from '#db/schema/novels/studio.ts';
import { only } from '#db/sql.ts';
import { after, day, hour } from '#domain/time.ts';
import { removeStored } from '#server/platform/backup-lock.ts';
import type { Services, User, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { ownNovel } from '../access.ts';

export type Import = typeof manuscriptImports.$inferSelect;

const keptForMs = 7 * day;
export const gone = (): AppError => new AppError('studio.importNotFound', { status: 404 });
export const running = (): AppError => new AppError('studio.importStarted', { status: 409 });

/** What a manuscript has in the file store: the upload until it is read, then its paragraphs in pieces. The first release stored them whole. */
export const keyOf = (id: string, part: number | 'upload' | 'whole'): string =>
  `manuscripts/${id}${part === 'whole' ? '.json' : part === 'upload' ? '.upload' : `.${part}.json`}`;

export function removeFiles(
  services: Services,
  { id, pieces }: Pick<Import, 'id' | 'pieces'>,
): Promise<void> {
  const parts = ['upload', 'whole', ...(pieces?.keys() ?? [])] as const;
  return removeStored(
    services,
    parts.map((part) => keyOf(id, part)),
  );
}

export async function authorOf({ db }: Services, novelId: string): Promise<User> {
  const rows = await db
    .select({ users })
    .from(novels)
    .innerJoin(users, eq(users.id, novels.authorId))
    .where(eq(novels.id, novelId));
  return only(rows).users;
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

export function assertRead({ status }: Import): void {
  if (status === 'reading' || status === 'failed')
    throw new AppError('studio.importNotRead', { status: 409 });
}

export const pruneImports: Schedule = {
  name: 'prune-manuscript-imports',
  everyMs: hour,
  async run(services) {
    const { status, updatedAt, id, pieces } = manuscriptImports;
    const stale = await services.db
      .delete(manuscriptImports)
      .where(and(ne(status, 'running'), lt(updatedAt, after(services.clock.now(), -keptForMs))))
      .returning({ id, pieces });
    for (const row of stale) await removeFiles(services, row);
  },
};
