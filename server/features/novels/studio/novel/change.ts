import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { only } from '#db/sql.ts';
import { passRules } from '#domain/novels/limits.ts';
import { serialStatuses } from '#domain/novels/vocabulary.ts';
import { id } from '#domain/schemas.ts';
import { recordAdminAction } from '#server/features/base/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { assertNoMinors, holdMembers } from '../../cast-ages.ts';
import type { Novel } from '../../views.ts';
import { assertNotBeingWritten, managedNovel, ownNovel } from '../access.ts';
import { novelChanged } from '../topics.ts';
import { columnsOf, settingsInput } from './settings.ts';

/** The novel takes `draftId` as its id, so a form that is sent twice makes one. */
export const createInput = settingsInput.extend({ draftId: id.optional() });
export const updateInput = settingsInput.extend({ id });
export const serialInput = z.object({
  id,
  isActive: z.boolean().optional(),
  status: z.enum(serialStatuses).optional(),
  /** Null switches passes off. A change holds from each reader's next pass. */
  passWaitHours: z.literal(passRules.waitHours).nullish(),
  passExcluded: z.int().min(0).max(passRules.mostExcluded).optional(),
});

export async function createNovel(
  ctx: UserContext,
  input: z.output<typeof createInput>,
): Promise<{ id: string }> {
  const { db, user } = ctx;
  const novelId = input.draftId ?? randomUUID();
  const columns = await columnsOf(ctx, input);
  await db
    .insert(novels)
    .values({ ...columns, id: novelId, authorId: user.id, createdAt: columns.updatedAt })
    .onConflictDoNothing();
  return ownNovel(ctx, novelId);
}

function change(
  ctx: UserContext,
  novel: Novel,
  action: string,
  columns: PgUpdateSetSource<typeof novels>,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const { ageRating } = only(
      await ctx.db
        .update(novels)
        .set({ ...columns, updatedAt: ctx.clock.now() })
        .where(eq(novels.id, novel.id))
        .returning(),
    );
    // After the write, which holds the novel's row.
    if (columns.deletedAt) await assertNotBeingWritten(ctx, eq(episodes.novelId, novel.id));
    else if (ageRating === 'adult') assertNoMinors(await holdMembers(ctx, novel.id), 'ageRating');
    await novelChanged.announce(ctx, {
      novelId: novel.id,
      change: columns.deletedAt ? 'deleted' : 'updated',
    });
    if (novel.authorId !== ctx.user.id)
      await recordAdminAction(ctx, action, novel.id, { title: novel.title });
  });
}

export async function updateNovel(ctx: UserContext, input: z.output<typeof updateInput>): Promise<void> {
  const novel = await managedNovel(ctx, input.id);
  await change(ctx, novel, 'novel.update', await columnsOf(ctx, input, novel));
}

export async function setSerial(
  ctx: UserContext,
  { id: novelId, ...state }: z.output<typeof serialInput>,
): Promise<void> {
  await change(ctx, await managedNovel(ctx, novelId), 'novel.serial', state);
}

export async function setAiCover(ctx: UserContext, novelId: string, coverHash: string): Promise<void> {
  await change(ctx, await ownNovel(ctx, novelId), 'novel.update', { coverHash, isCoverAi: true });
}

/** The rows stay, since buyers keep what they bought. */
export async function deleteNovel(ctx: UserContext, novelId: string): Promise<void> {
  await change(ctx, await managedNovel(ctx, novelId), 'novel.delete', { deletedAt: ctx.clock.now() });
}

export async function markAiAssisted({ db }: Services, novelId: string): Promise<void> {
  await db.update(novels).set({ isAiAssisted: true }).where(eq(novels.id, novelId));
}
