import { randomUUID } from 'node:crypto';
import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { characterImages, characters } from '#db/schema/characters/characters.ts';
import { lockUser } from '#db/sql.ts';
import { characterPath } from '#domain/community/paths.ts';
import { line } from '#domain/schemas.ts';
import { hiddenReasonLimits } from '#domain/site/reports.ts';
import { changeProfile, removePhotos, returnPortraits } from '#server/features/accounts/index.ts';
import { notify, recordAdminAction, withdrawNotices } from '#server/features/base/index.ts';
import { guideId, inFamilyOf } from '#server/features/characters/index.ts';
import { novelChanged } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { contentRef, findContent, tables } from './content.ts';
import { closeReports } from './queue.ts';

export const hideInput = contentRef.extend({ hidden: z.boolean(), reason: line(hiddenReasonLimits) });

/** As its owner's profile picture, a hidden portrait would still be public. */
async function takeOffProfile(ctx: UserContext, ownerId: string, characterId: string): Promise<void> {
  const portraits = await ctx.db
    .select({ hash: characterImages.hash })
    .from(characterImages)
    .innerJoin(characters, eq(characters.id, characterImages.characterId))
    .where(inFamilyOf(characterId));
  await removePhotos(
    ctx,
    portraits.map(({ hash }) => hash),
    ownerId,
  );
}

/** What a profile shows is cleared for good, and its owner may fill it again. Words that were never public stay. */
async function clearProfile(ctx: UserContext, id: string, reason: string): Promise<void> {
  const wasPublic = await ctx.db.$count(users, and(eq(users.id, id), users.isBioPublic));
  const words = wasPublic ? { statusMessage: '', bio: '' } : {};
  await changeProfile(ctx, id, { ...words, photoHash: null, photoLenderId: null });
  await recordAdminAction(ctx, 'profile.clear', id, { reason, userId: id });
  await closeReports(ctx, { kind: 'profile', id });
  await notify(ctx, [id], {
    kind: 'profileCleared',
    subject: randomUUID(),
    params: { reason },
    url: '/settings',
    isImportant: true,
  });
}

export function setHidden(
  ctx: UserContext,
  { hidden, reason, ...ref }: z.output<typeof hideInput>,
): Promise<void> {
  const { db, user } = ctx;
  const { kind, id } = ref;
  return db.transaction(async () => {
    const [found] = await findContent(ctx, [ref]);
    if (!found) throw new AppError('moderation.gone', { status: 404 });
    const { owner, title, url } = found;
    if (id === guideId) throw new AppError('moderation.guideStays', { status: 409 });
    if (!hidden && owner?.id === user.id && user.staffRole !== 'admin')
      throw new AppError('moderation.ownHidden', { status: 403 });

    if (kind === 'profile') {
      if (!hidden) throw new AppError('moderation.profileNotRestored', { status: 409 });
      return clearProfile(ctx, id, reason);
    }

    const table = tables[kind];
    if (kind === 'character' && owner) {
      // So that no variation is being made meanwhile.
      await lockUser(db, owner.id);
      if (hidden) await takeOffProfile(ctx, owner.id, id);
    }
    // Variations are copies, so they are hidden and restored together.
    const affected = kind === 'character' ? inFamilyOf(id) : eq(table.id, id);
    const changed = await db
      .update(table)
      .set({ hiddenReason: hidden ? reason : null, ...(kind === 'comment' && { isPinned: false }) })
      .where(and(affected, (hidden ? isNull : isNotNull)(table.hiddenReason)))
      .returning({ id: table.id });
    if (!changed.some((row) => row.id === id))
      throw new AppError('moderation.alreadyChanged', { status: 409 });

    if (kind === 'novel') await novelChanged.announce(ctx, { novelId: id, change: 'updated' });
    await recordAdminAction(ctx, `${kind}.${hidden ? 'hide' : 'unhide'}`, id, { reason, userId: owner?.id });
    if (hidden) {
      for (const row of changed) await closeReports(ctx, { kind, id: row.id });
      const ids = changed.map((row) => row.id);
      if (kind === 'character') await returnPortraits(ctx, ids);
      // A tip has no page of its own, and no notice quotes it.
      if (kind !== 'tip') await withdrawNotices(ctx, kind === 'character' ? ids.map(characterPath) : [url]);
    }
    await notify(ctx, owner ? [owner.id] : [], {
      kind: hidden ? 'contentHidden' : 'contentRestored',
      subject: randomUUID(),
      params: { title, reason },
      url,
      isImportant: hidden,
    });
  });
}
