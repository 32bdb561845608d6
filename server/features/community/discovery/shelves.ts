import { and, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters/characters.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { lock } from '#db/sql.ts';
import { discoveryRules, workKinds, type WorkKind } from '#domain/community/discovery.ts';
import { locales } from '#domain/locale.ts';
import { id, line } from '#domain/schemas.ts';
import { recordAdminAction } from '#server/features/base/index.ts';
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

export function removeShelf(ctx: UserContext, input: { id: string }): Promise<void> {
  return change(ctx, 'remove', input, (shelves) => shelves.filter((each) => each.id !== input.id));
}

/** Puts a work first on a shelf, whether or not it was there. */
export async function shelve(ctx: UserContext, input: z.output<typeof shelveInput>): Promise<void> {
  const [found] = await publicWorks(
    ctx,
    /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i.exec(input.work)?.slice(0, 1) ?? [],
  );
  if (!found) throw new AppError('discovery.notPublic', { field: 'work' });
  await change(ctx, 'add', input, (shelves) =>
    withWorks(shelves, input.id, (works) => {
      const others = works.filter((each) => each.id !== found.id);
      const max = discoveryRules.shelved;
      if (others.filter(({ kind }) => kind === found.kind).length >= max)
        throw new AppError('discovery.shelfFull', { field: 'work', params: { max } });
      return [{ kind: found.kind, id: found.id }, ...others];
    }),
  );
}

export function unshelve(ctx: UserContext, input: { id: string; workId: string }): Promise<void> {
  return change(ctx, 'take', input, (shelves) =>
    withWorks(shelves, input.id, (works) => works.filter((each) => each.id !== input.workId)),
  );
}
