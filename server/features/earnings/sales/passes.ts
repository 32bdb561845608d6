import { and, eq, inArray, lte, sql } from 'drizzle-orm';
import { z } from 'zod';
import { usedPasses } from '#db/schema/earnings/passes.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { lockUser } from '#db/sql.ts';
import { passRules } from '#domain/novels/limits.ts';
import { episodePath, novelPath } from '#domain/novels/reading/paths.ts';
import { id } from '#domain/schemas.ts';
import { after, hour, minute } from '#domain/time.ts';
import { notify } from '#server/features/base/index.ts';
import { paid } from '#server/features/billing/index.ts';
import { findEpisode, isListed, passOf } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Schedule } from '#server/platform/schedules.ts';

export const passInput = z.object({ episodeId: id });

/** False where the episode was open already, so that a second tap spends nothing. */
export const passOutput = z.object({ used: z.boolean() });

export function spendPass(ctx: UserContext, episodeId: string): Promise<z.input<typeof passOutput>> {
  const { db, user, clock } = ctx;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const { novel, episode, access } = await findEpisode(ctx, episodeId);
    if (access !== 'locked') return { used: false };
    if (!novel.isActive || novel.hiddenReason !== null)
      throw new AppError('sales.notOnSale', { status: 409 });
    const pass = await passOf(ctx, novel);
    if (!pass || episode.number > pass.upTo) throw new AppError('sales.noPassHere', { status: 409 });
    if (pass.backAt) throw new AppError('sales.passNotBack', { status: 409 });

    const usedAt = clock.now();
    await paid(
      ctx,
      {
        entryPoint: 'episode-purchase',
        price: { currency: 'cash', amount: episode.price },
        // Each pass is a pool of one, and accepting only `free` means that no cash is ever taken here.
        free: { key: `pass:${user.id}:${novel.id}:${pass.used}`, limit: 1 },
        quote: 'free',
        requestId: crypto.randomUUID(),
        request: episode.id,
      },
      {
        produce: () => Promise.resolve(),
        async save(_nothing, hold) {
          await db.insert(usedPasses).values({
            ...{ holdId: hold.id, userId: user.id, novelId: novel.id, episodeId: episode.id, usedAt },
            openUntil: after(usedAt, passRules.openHours * hour),
            backAt: after(usedAt, pass.waitHours * hour),
          });
          return { id: episode.id, title: episode.title, url: episodePath(novel.id, episode.id) };
        },
      },
    );
    return { used: true };
  });
}

const batchSize = 200;

export const announcePasses: Schedule = {
  name: 'announce-passes',
  everyMs: minute,
  async run(services) {
    const { db, clock } = services;
    const announce = (): Promise<number> =>
      db.transaction(async () => {
        const due = await db
          .select({
            pass: usedPasses,
            title: novels.title,
            // A reader who has used the next one already has no need to hear of it.
            isWanted: sql<boolean>`${isListed} and ${novels.passWaitHours} is not null and not exists (
              select from used_passes later where (later.user_id, later.novel_id) = (${usedPasses.userId}, ${usedPasses.novelId})
                and later.back_at > ${usedPasses.backAt})`,
          })
          .from(usedPasses)
          .innerJoin(novels, eq(novels.id, usedPasses.novelId))
          .where(and(sql`not ${usedPasses.isAnnounced}`, lte(usedPasses.backAt, clock.now())))
          .limit(batchSize)
          .for('update', { of: usedPasses, skipLocked: true });
        if (due.length === 0) return 0;
        for (const { pass, title, isWanted } of due)
          if (isWanted)
            await notify(services, [pass.userId], {
              kind: 'passBack',
              subject: pass.holdId,
              params: { novel: title },
              url: novelPath(pass.novelId),
            });
        const ids = due.map(({ pass }) => pass.holdId);
        await db.update(usedPasses).set({ isAnnounced: true }).where(inArray(usedPasses.holdId, ids));
        return due.length;
      });
    while ((await announce()) === batchSize) await services.pace('background');
  },
};
