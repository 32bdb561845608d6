import { lte } from 'drizzle-orm';
import { imageCompensations } from '#db/schema/ai/generations.ts';
import { lockUser } from '#db/sql.ts';
import { after, day } from '#domain/time.ts';
import { grant } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { codeOf } from '#server/platform/errors.ts';
import type { ImageRequest } from '#server/providers/image/types.ts';
import { drawImage } from '../models/calls.ts';

const compensationEveryMs = 7 * day;

function compensate(ctx: UserContext, generationId: string): Promise<void> {
  const { db, clock, user } = ctx;
  const grantedAt = clock.now();
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const [due] = await db
      .insert(imageCompensations)
      .values({ userId: user.id, generationId, grantedAt })
      .onConflictDoUpdate({
        target: imageCompensations.userId,
        set: { generationId, grantedAt },
        setWhere: lte(imageCompensations.grantedAt, after(grantedAt, -compensationEveryMs)),
      })
      .returning();
    if (!due) return;
    await grant(ctx, {
      userId: user.id,
      key: `image-blocked:${generationId}`,
      reason: 'image-blocked',
      items: [{ asset: 'imageReroll', amount: 1, expiresInHours: null }],
    });
  });
}

/** Like `drawImage`. A picture that the provider blocks also earns one reroll ticket, at most once a week. */
export async function drawOrCompensate(
  ctx: UserContext,
  { purpose, generationId }: { purpose: string; generationId: string },
  request: ImageRequest,
): Promise<Buffer> {
  try {
    return await drawImage(ctx, purpose, request);
  } catch (error) {
    if (codeOf(error) === 'server.imageBlocked') await compensate(ctx, generationId);
    throw error;
  }
}
