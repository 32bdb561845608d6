import { and, isNotNull, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { holdsTyped } from '#db/search.ts';
import { line } from '#domain/schemas.ts';
import type { UserContext } from '#server/platform/context.ts';
import { cursor, keyset, type Page } from '#server/platform/paging.ts';
import { readContent, tables, type Content } from './content.ts';

export const browseInput = z.object({
  kind: z.enum(['character', 'novel']),
  /** Part of its name or its owner's, or its id. */
  query: line({ max: 254 }).default(''),
  hiddenOnly: z.boolean().default(false),
  cursor: cursor.optional(),
});

const pageSize = 30;
const names = { character: characters.name, novel: novels.title };

export async function browseContent(
  ctx: UserContext,
  { kind, query, hiddenOnly, cursor: position }: z.output<typeof browseInput>,
): Promise<Page<Content>> {
  const { id, createdAt, hiddenReason } = tables[kind];
  const matches = [names[kind], users.displayName, users.username].map((text) => holdsTyped(text, query));
  const page = keyset([createdAt, id], { cursor: position, size: pageSize });
  const where = and(
    query ? or(...matches, sql`${id}::text = lower(${query})`) : undefined,
    hiddenOnly ? isNotNull(hiddenReason) : undefined,
    page.where,
  );
  return page.of(await readContent(ctx, kind, where, page.limit), (row) => [row.createdAt, row.id]);
}
