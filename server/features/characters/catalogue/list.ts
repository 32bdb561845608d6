import { and, arrayContains, asc, eq, gte, isNull, ne, sql, type Placeholder, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '#db/connection.ts';
import { prepared, type Preparable, type Slots } from '#db/prepared.ts';
import { users } from '#db/schema/accounts/accounts.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { amongFirstMatches, queriesOf, type Queries } from '#db/search.ts';
import { isAmong, placeAmong } from '#db/sql.ts';
import { characterTags } from '#domain/characters/tags.ts';
import { catalogueSorts, vaultFilters, vaultSorts } from '#domain/characters/vocabulary.ts';
import { hasRole, type Rights } from '#domain/roles.ts';
import { line } from '#domain/schemas.ts';
import { after, day } from '#domain/time.ts';
import { notMutedBy } from '#server/features/accounts/index.ts';
import { rightsOf } from '#server/platform/asker.ts';
import type { UserContext, ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { keyset, type Keyset, type Page } from '#server/platform/paging.ts';
import { guideId } from '../character.ts';
import { favouriteIdsOf } from '../marks.ts';
import { editableBy, isPublic, listedFor, ownedBy } from '../policy.ts';
import { cardColumns, toCard, type CardRow, type CharacterCard, type ListedCard } from '../views.ts';

const paging = z.object({
  query: line({ max: 100 }).optional(),
  cursor: z.string().max(500).optional(),
  limit: z.int().min(1).max(50).default(20),
});

export const listInput = paging
  .extend({
    sort: z.enum(catalogueSorts).default('new'),
    /** `mine` is the caller's own, private ones too. `all` is every character, for an admin. */
    scope: z.enum(['public', 'mine', 'all']).default('public'),
    /** A username. It narrows the public list to that member's. */
    creator: line({ max: 40 }).optional(),
    tag: z.enum(characterTags).optional(),
  })
  .prefault({});

export const vaultInput = paging
  .extend({ sort: z.enum(vaultSorts).default('new'), filter: z.enum(vaultFilters).default('all') })
  .prefault({});

const recentMs = 7 * day;

interface Row {
  character: CardRow;
  ownerName: string | null;
}

type Selection = Promise<Row[]> & Preparable<Row[]>;

function selectRows(db: Db, where: SQL | undefined, by: SQL[], limit: number): Selection {
  return db
    .select({ character: cardColumns, ownerName: users.displayName })
    .from(characters)
    .leftJoin(users, eq(users.id, characters.ownerId))
    .where(where)
    .orderBy(...by)
    .limit(limit);
}

export function readRows(
  { db }: ViewerContext,
  where: SQL | undefined,
  by: SQL[],
  limit: number,
): Promise<Row[]> {
  return selectRows(db, where, by, limit);
}

const readVariations = prepared((db, { ids, userId }: Slots<'ids' | 'userId'>, rights: Rights | null) => {
  const related = and(isAmong(characters.parentId, ids), listedFor(rights && { ...rights, id: userId }));
  return selectRows(db, related, [asc(characters.version)], 1000);
});

export async function withVariations(ctx: ViewerContext, rows: Row[]): Promise<ListedCard[]> {
  const { db, user } = ctx;
  const ids = rows.map(({ character }) => character.id).join(' ');
  if (rows.length === 0) return [];
  const [variations, favouriteIds] = await Promise.all([
    readVariations(db, { ids, userId: user?.id ?? null }, user && rightsOf(user)),
    favouriteIdsOf(ctx),
  ]);
  const cardOf = ({ character, ownerName }: Row): CharacterCard =>
    toCard(character, ownerName, user, favouriteIds);
  return rows.map((row) => ({
    ...cardOf(row),
    variations: variations.filter(({ character }) => character.parentId === row.character.id).map(cardOf),
  }));
}

const sortKeys = { new: [], oldest: [], popular: ['popularity'], name: ['name'], age: ['age'] } as const;

interface Paging extends z.output<typeof paging> {
  sort: keyof typeof sortKeys;
}

const keysOf = ({ sort }: Paging): ('popularity' | 'name' | 'age' | 'createdAt' | 'id')[] => [
  ...sortKeys[sort],
  'createdAt',
  'id',
];

function pageFor(input: Paging): Keyset {
  const { sort, cursor, limit } = input;
  const keys = keysOf(input).map((key) => characters[key]);
  return keyset(keys, { cursor, size: limit, ascending: sort !== 'new' && sort !== 'popular' });
}

function selectPage(
  db: Db,
  query: string | Queries<Placeholder> | undefined,
  scope: SQL | undefined,
  page: Keyset,
): Selection {
  const { order: orderBy, limit } = page;
  const where = and(scope, page.where);
  const search = { id: characters.id, terms: characters.searchTerms, where, orderBy, limit };
  return selectRows(db, query ? amongFirstMatches({ ...search, query }) : where, orderBy, limit);
}

async function toPage(ctx: ViewerContext, input: Paging, rows: Row[]): Promise<Page<ListedCard>> {
  const { items, nextCursor } = pageFor(input).of(rows, ({ character }) =>
    keysOf(input).map((key) => character[key]),
  );
  return { items: await withVariations(ctx, items), nextCursor };
}

const isOriginal = isNull(characters.parentId);
const lacksPublicOriginal = sql`(${isOriginal} or not (select original.is_public and original.hidden_reason is null from characters original where original.id = ${characters.parentId}))`;

type ListInput = z.output<typeof listInput>;

const isListed = ne(characters.id, guideId);

/** Has a card of its own in the public list. */
export const isInCatalogue: SQL = sql`(${isPublic} and ${isListed} and ${lacksPublicOriginal})`;

const readAmong = prepared((db, { ids, userId }: Slots<'ids' | 'userId'>, limit: number) => {
  const isOffered = and(
    isAmong(characters.id, ids),
    isPublic,
    notMutedBy({ id: userId }, characters.ownerId),
  );
  return selectRows(db, isOffered, [placeAmong(characters.id, ids)], limit);
});

/** The first of these that may be offered to the viewer now, in the order given. */
export async function publicCharactersAmong(
  ctx: ViewerContext,
  ids: string[],
  limit: number,
): Promise<CharacterCard[]> {
  const { db, user } = ctx;
  if (ids.length === 0) return [];
  const rows = await readAmong(db, { ids: ids.join(' '), userId: user?.id ?? null }, limit);
  const favouriteIds = await favouriteIdsOf(ctx);
  return rows.map(({ character, ownerName }) => toCard(character, ownerName, user, favouriteIds));
}

type ListShape = Omit<ListInput, 'query'> & { isSearch: boolean; rights: Rights | null };

const readListed = prepared((db, slots: Slots<keyof Queries | 'userId'>, shape: ListShape) => {
  const { scope, creator, tag, isSearch, rights } = shape;
  const user = rights && { ...rights, id: slots.userId };
  const isOwn = user && scope !== 'public';
  const byCreator = creator
    ? sql`${characters.ownerId} = (select id from users where lower(username) = lower(${creator}))`
    : undefined;
  const where = and(
    isOwn
      ? (scope === 'mine' ? ownedBy : editableBy)(user)
      : and(isPublic, byCreator, notMutedBy(user, characters.ownerId)),
    isListed,
    tag && arrayContains(characters.tags, [tag]),
    isSearch ? undefined : isOwn ? isOriginal : lacksPublicOriginal,
  );
  return selectPage(db, isSearch ? slots : undefined, where, pageFor(shape));
});

/** A variation sits in its original's card. It has a card of its own in a search, or when the original is not listed. */
export async function listCharacters(
  ctx: ViewerContext,
  { query, ...input }: ListInput,
): Promise<Page<ListedCard>> {
  const { db, user } = ctx;
  if (input.scope !== 'public' && !user) throw new AppError('server.loginRequired', { status: 401 });
  if (input.scope === 'all' && user && !hasRole(user, 'admin'))
    throw new AppError('server.forbidden', { status: 403 });
  const shape = { ...input, isSearch: Boolean(query), rights: user && rightsOf(user) };
  return toPage(ctx, input, await readListed(db, { ...queriesOf(query), userId: user?.id ?? null }, shape));
}

export async function listVault(
  ctx: UserContext,
  input: z.output<typeof vaultInput>,
): Promise<Page<ListedCard>> {
  const filter = {
    all: input.query ? undefined : isOriginal,
    active: eq(characters.isActive, true),
    recent: gte(characters.updatedAt, after(ctx.clock.now(), -recentMs)),
  }[input.filter];
  return toPage(
    ctx,
    input,
    await selectPage(ctx.db, input.query, and(ownedBy(ctx.user), filter), pageFor(input)),
  );
}
