import { desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { timestamp } from '#domain/schemas.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import { creditedAuthorId } from '../policy.ts';
import { listedFor } from './browse.ts';

export const sitemapOutput = z.array(
  z.object({ id: z.string(), author: z.string().nullable(), lastPublishedAt: timestamp.nullable() }),
);

// With a page for each author too, this stays under the 50,000 addresses that a sitemap may hold.
const mostNovels = 20_000;

/** What a guest can open, whoever asks. */
export function listForSitemap(ctx: ViewerContext): Promise<z.input<typeof sitemapOutput>> {
  return ctx.db
    .select({ id: novels.id, author: users.username, lastPublishedAt: novels.lastPublishedAt })
    .from(novels)
    .leftJoin(users, eq(users.id, creditedAuthorId))
    .where(listedFor({ ...ctx, user: null }))
    .orderBy(desc(novels.lastPublishedAt), desc(novels.id))
    .limit(mostNovels);
}
