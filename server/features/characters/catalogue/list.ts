import { and, desc, eq, ne, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts.ts';
import { characters } from '#db/schema/characters.ts';
import { line } from '#domain/schemas.ts';
import type { UserContext, ViewerContext } from '#server/platform/context.ts';
import { cursor, olderThan, toPage, type Page } from '#server/platform/paging.ts';
import { guideId } from './character.ts';
import { ownedBy, visibleTo } from './policy.ts';
import { toCard, type CharacterCard } from './views.ts';

export const listInput = z
  .object({ query: line({ max: 100 }).optional(), cursor: cursor.optional() })
  .default({});
type List = z.output<typeof listInput>;

const pageSize = 20;

async function listWhere(
  { db, user }: ViewerContext,
  input: List,
  scope: SQL | undefined,
): Promise<Page<CharacterCard>> {
  const named = input.query ? sql`strpos(lower(${characters.name}), lower(${input.query})) > 0` : undefined;
  const rows = await db
    .select({ character: characters, ownerName: users.displayName })
    .from(characters)
    .leftJoin(users, eq(users.id, characters.ownerId))
    .where(and(scope, named, olderThan(input.cursor, characters.createdAt, characters.id)))
    .orderBy(desc(characters.createdAt), desc(characters.id))
    .limit(pageSize + 1);
  const cards = rows.map(({ character, ownerName }) => toCard(character, ownerName, user));
  return toPage(cards, pageSize, (card) => [card.createdAt, card.id]);
}

export function listPublic(ctx: ViewerContext, input: List): Promise<Page<CharacterCard>> {
  return listWhere(ctx, input, and(visibleTo(null), ne(characters.id, guideId)));
}

export function listMine(ctx: UserContext, input: List): Promise<Page<CharacterCard>> {
  return listWhere(ctx, input, ownedBy(ctx.user));
}
