import { and, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters/characters.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { lock } from '#db/sql.ts';
import { discoveryRules, workKinds, type WorkKind } from '#domain/community/discovery.ts';
import { locales } from '#domain/locale.ts';
import { hasRole } from '#domain/roles.ts';
import { id, line } from '#domain/schemas.ts';
import { defineUndo, recordAdminAction, type Undoable } from '#server/features/base/index.ts';
import { isPublic } from '#server/features/characters/index.ts';
import { isListed } from '#server/features/novels/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { readSetting, writeSetting, type SiteSetting } from '#server/platform/site-settings.ts';

const storedTitle = z.partialRecord(z.enum(locales), z.string()).and(z.object({ ko: z.string() }));
const work = z.object({ kind: z.enum(workKinds), id: z.string() });
const shelf = z.object({ id: z.string(), title: storedTitle, works: z.array(work) });
type Shelf = z.output<typeof shelf>;

/** In the order of the home page. */
export const shelvesSetting: SiteSetting<Shelf[]> = {
  key: 'home.shelves',
  schema: z.array(shelf),
  initial: [],
};

const translated = line({ max: discoveryRules.shelfTitle }).optional();

export const shelfInput = z.object({
  /** A new id makes a new shelf. */
  id,
  title: z.object({
    ko: line({ min: 1, max: discoveryRules.shelfTitle }),
    en: translated,
    ja: translated,
    'zh-CN': translated,
    'zh-TW': translated,
  }),
  /** From 1. Without it, a shelf stays where it is, and a new one goes last. */
  place: z.int().min(1).max(discoveryRules.shelves).optional(),
});

export const shelveInput = z.object({
  id,
  /** The address of its page, or its id. */ work: line({ min: 1, max: 500 }),
});

/** A work that is not public at present has no name here, and is not on the home page. */
export const shelvesOutput = z.array(
  shelf.extend({ works: z.array(work.extend({ name: z.string().nullable() })) }),
);

async function publicWorks(
  { db }: Services,
  ids: string[],
): Promise<{ kind: WorkKind; id: string; name: string }[]> {
  const cast = await db
    .select({ id: characters.id, name: characters.name })
    .from(characters)
    .where(and(inArray(characters.id, ids), isPublic));
  const serials = await db
    .select({ id: novels.id, name: novels.title })
    .from(novels)
    .where(and(inArray(novels.id, ids), isListed));
  return [
    ...cast.map((row) => ({ ...row, kind: 'character' as const })),
    ...serials.map((row) => ({ ...row, kind: 'novel' as const })),
  ];
}

export async function listShelves(services: Services): Promise<z.input<typeof shelvesOutput>> {
  const shelves = await readSetting(services, shelvesSetting);
  const named = await publicWorks(
    services,
    shelves.flatMap(({ works }) => works.map((each) => each.id)),
  );
  return shelves.map(({ works, ...rest }) => ({
    ...rest,
    works: works.map((each) => ({ ...each, name: named.find((one) => one.id === each.id)?.name ?? null })),
  }));
}

function change(
  ctx: UserContext,
  action: string,
  input: { id: string },
  edit: (shelves: Shelf[]) => Shelf[],
): Promise<void> {
  return ctx.db.transaction(async () => {
    await lock(ctx.db, shelvesSetting.key);
    await writeSetting(ctx, shelvesSetting, edit(await readSetting(ctx, shelvesSetting)));
    await recordAdminAction(ctx, `shelf.${action}`, input.id, input);
  });
}

function withWorks(
  shelves: Shelf[],
  shelfId: string,
  edit: (works: Shelf['works']) => Shelf['works'],
): Shelf[] {
  if (!shelves.some((each) => each.id === shelfId)) throw new AppError('discovery.noShelf', { status: 404 });
  return shelves.map((each) => (each.id === shelfId ? { ...each, works: edit(each.works) } : each));
}

export function saveShelf(ctx: UserContext, input: z.output<typeof shelfInput>): Promise<void> {
  return change(ctx, 'save', input, (shelves) => {
    const at = shelves.findIndex((each) => each.id === input.id);
    const others = shelves.filter((each) => each.id !== input.id);
    const max = discoveryRules.shelves;
    if (others.length >= max) throw new AppError('discovery.tooManyShelves', { params: { max } });
    const place = input.place ?? (at + 1 || max);
    return others.toSpliced(place - 1, 0, {
      id: input.id,
      title: input.title,
      works: shelves[at]?.works ?? [],
    });
  });
}

/** A shelf as it was, at its place. With `workId`, that work alone was taken off it. */
interface Removed {
  shelf: Shelf;
  at: number;
  workId?: string;
}

function withShelfBack(shelves: Shelf[], { shelf: gone, at }: Removed): Shelf[] {
  const max = discoveryRules.shelves;
  if (shelves.some((each) => each.id === gone.id)) return shelves;
  if (shelves.length >= max) throw new AppError('discovery.tooManyShelves', { params: { max } });
  return shelves.toSpliced(at, 0, gone);
}

function withWork(works: Shelf['works'], added: Shelf['works'][number], at: number): Shelf['works'] {
  const others = works.filter((each) => each.id !== added.id);
  const max = discoveryRules.shelved;
  if (others.filter(({ kind }) => kind === added.kind).length >= max)
    throw new AppError('discovery.shelfFull', { field: 'work', params: { max } });
  return others.toSpliced(at, 0, added);
}

export const shelfUndo = defineUndo<Removed>('shelf', async (ctx, removed) => {
  if (!hasRole(ctx.user, 'admin')) throw new AppError('server.forbidden', { status: 403 });
  const { id: shelfId, works: before } = removed.shelf;
  const taken = before.find((each) => each.id === removed.workId);
  await change(ctx, 'restore', { id: shelfId }, (shelves) =>
    taken
      ? withWorks(shelves, shelfId, (works) => withWork(works, taken, before.indexOf(taken)))
      : withShelfBack(shelves, removed),
  );
});

/** Removes a shelf, or with `workId` takes that work off it. What is gone already has no undo. */
export function takeAway(
  ctx: UserContext,
  input: { id: string; workId?: string },
): Promise<Partial<Undoable>> {
  const { workId } = input;
  return ctx.db.transaction(async () => {
    let before: Shelf[] = [];
    await change(ctx, workId ? 'take' : 'remove', input, (shelves) => {
      before = shelves;
      return workId
        ? withWorks(shelves, input.id, (works) => works.filter((each) => each.id !== workId))
        : shelves.filter((each) => each.id !== input.id);
    });
    const was = before.find((each) => each.id === input.id);
    if (!was || (workId && !was.works.some((each) => each.id === workId))) return {};
    return shelfUndo.offer(ctx, was.id, { shelf: was, at: before.indexOf(was), workId });
  });
}

/** Puts a work first on a shelf, whether or not it was there. */
export async function shelve(ctx: UserContext, input: z.output<typeof shelveInput>): Promise<void> {
  const [found] = await publicWorks(
    ctx,
    /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i.exec(input.work)?.slice(0, 1) ?? [],
  );
  if (!found) throw new AppError('discovery.notPublic', { field: 'work' });
  await change(ctx, 'add', input, (shelves) =>
    withWorks(shelves, input.id, (works) => withWork(works, { kind: found.kind, id: found.id }, 0)),
  );
}
