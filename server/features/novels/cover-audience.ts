import { and, desc, eq, or, sql } from 'drizzle-orm';
import { novels } from '#db/schema/novels.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import type { ImageAudience } from '#server/platform/feature.ts';
import { managedBy } from './policy.ts';

/** A cover is public once its novel has been, so that buyers still see it in their library, unless it is hidden. */
export async function coverAudience({ db, user }: ViewerContext, hash: string): Promise<ImageAudience> {
  const wasPublished = sql<boolean>`${novels.firstPublishedAt} is not null and ${novels.hiddenReason} is null`;
  const [novel] = await db
    .select({ wasPublished })
    .from(novels)
    .where(and(eq(novels.coverHash, hash), or(wasPublished, user ? managedBy(user) : undefined)))
    .orderBy(desc(wasPublished))
    .limit(1);
  if (!novel) return 'nobody';
  return novel.wasPublished ? 'everyone' : 'viewer';
}
