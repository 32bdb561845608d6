import { and, desc, eq, gt, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { episodeRevisions } from '#db/schema/novels/studio.ts';
import { isPresent, sameContent, type DraftContent } from '#domain/novels/draft.ts';
import { studioLimits } from '#domain/novels/limits.ts';
import { revisionKinds, type RevisionKind } from '#domain/novels/vocabulary.ts';
import { id, timestamp } from '#domain/schemas.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { ownEpisode } from '../access.ts';
import { summaryOf } from './add.ts';
import { draftContent } from './read.ts';

export const revisionRow = z.object({
  id: z.string(),
  kind: z.enum(revisionKinds),
  characters: z.number(),
  savedAt: timestamp,
});
export const revision = revisionRow.extend(draftContent.shape);
export const revisionInput = z.object({ episodeId: id, id });

export async function keepRevision(
  { db }: Services,
  episodeId: string,
  kind: RevisionKind,
  content: DraftContent,
  savedAt: Date,
): Promise<void> {
  if (!isPresent(content)) return;
  const ofKind = and(eq(episodeRevisions.episodeId, episodeId), eq(episodeRevisions.kind, kind));
  const newestFirst = desc(episodeRevisions.savedAt);
  const [latest] = await db.select().from(episodeRevisions).where(ofKind).orderBy(newestFirst).limit(1);
  if (latest && sameContent(latest, content)) return;
  const { title, document, authorNote } = content;
  const characters = summaryOf(content).charactersWithSpaces;
  await db
    .insert(episodeRevisions)
    .values({ episodeId, kind, title, document, authorNote, characters, savedAt });
  const surplus = db
    .select({ id: episodeRevisions.id })
    .from(episodeRevisions)
    .where(ofKind)
    .orderBy(newestFirst)
    .offset(studioLimits.revisions);
  await db.delete(episodeRevisions).where(inArray(episodeRevisions.id, surplus));
}

export async function hasRevisionSince({ db }: Services, episodeId: string, since: Date): Promise<boolean> {
  return (
    (await db.$count(
      episodeRevisions,
      and(eq(episodeRevisions.episodeId, episodeId), gt(episodeRevisions.savedAt, since)),
    )) > 0
  );
}

export async function listRevisions(
  ctx: UserContext,
  episodeId: string,
): Promise<z.input<typeof revisionRow>[]> {
  await ownEpisode(ctx, episodeId);
  const { kind, characters, savedAt } = episodeRevisions;
  return ctx.db
    .select({ id: episodeRevisions.id, kind, characters, savedAt })
    .from(episodeRevisions)
    .where(eq(episodeRevisions.episodeId, episodeId))
    .orderBy(desc(savedAt));
}

export async function getRevision(
  ctx: UserContext,
  input: z.output<typeof revisionInput>,
): Promise<z.input<typeof revision>> {
  await ownEpisode(ctx, input.episodeId);
  const [found] = await ctx.db
    .select()
    .from(episodeRevisions)
    .where(and(eq(episodeRevisions.id, input.id), eq(episodeRevisions.episodeId, input.episodeId)));
  if (!found) throw new AppError('studio.revisionNotFound', { status: 404 });
  return found;
}
