import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { storedImages } from '#db/schema/base/images.ts';
import { hasRole } from '#domain/roles.ts';
import { removePhotos } from '#server/features/accounts/index.ts';
import { markInspected, notify, recordAdminAction } from '#server/features/base/index.ts';
import type { UserContext, ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { ImageAudience } from '#server/platform/feature.ts';
import { translator } from '#server/platform/i18n.ts';
import { setHidden } from '../hide.ts';
import { placeKinds, uploadsOnShow, type Showing } from './on-show.ts';

export const waitingPictures = z.object({
  items: z.array(
    z.object({
      hash: z.string(),
      picture: z.string(),
      kind: z.enum(placeKinds),
      id: z.string(),
      title: z.string(),
      isFlagged: z.boolean(),
    }),
  ),
  total: z.number(),
});

export const judgeInput = z.object({ hash: z.hash('sha256'), isFit: z.boolean() });

const pageSize = 24;
const isWaiting = sql`${storedImages.inspection} is distinct from 'passed'`;

export async function listPictures({ db }: UserContext): Promise<z.input<typeof waitingPictures>> {
  const found = await uploadsOnShow(db, isWaiting, pageSize);
  const items = found.map((place) => ({
    ...place,
    picture: `/files/inspection/${place.hash}`,
    isFlagged: place.inspection === 'flagged' || place.inspection === 'rejected',
  }));
  return { items, total: found[0]?.total ?? 0 };
}

async function firstShowing({ db }: ViewerContext, hash: string): Promise<Showing | undefined> {
  return (await uploadsOnShow(db, eq(storedImages.hash, hash), 1))[0];
}

/** A moderator sees a waiting picture even inside a paid episode. */
export async function inspectionAudience({ db, user }: ViewerContext, hash: string): Promise<ImageAudience> {
  if (!user || !hasRole(user, 'moderator')) return 'nobody';
  const waiting = await uploadsOnShow(db, sql`${eq(storedImages.hash, hash)} and ${isWaiting}`, 1);
  return waiting.length > 0 ? 'viewer' : 'nobody';
}

/** Hiding one place can hide others, such as a novel's episodes, so each is looked up afresh. */
async function takeDown(ctx: UserContext, hash: string): Promise<void> {
  const t = translator(ctx.locale);
  const reason = t('moderation:pictures.reason');
  const wearers = await removePhotos(ctx, [hash]);
  await notify(ctx, wearers, {
    kind: 'contentHidden',
    subject: randomUUID(),
    params: { title: t('moderation:pictures.profile'), reason },
    url: '/profile',
    isImportant: true,
  });
  let place: Showing | undefined;
  while ((place = await firstShowing(ctx, hash)) && place.kind !== 'profile')
    await setHidden(ctx, { kind: place.kind, id: place.id, hidden: true, reason });
}

export function judgePicture(ctx: UserContext, { hash, isFit }: z.output<typeof judgeInput>): Promise<void> {
  const { db, user } = ctx;
  return db.transaction(async () => {
    const place = await firstShowing(ctx, hash);
    if (!place) throw new AppError('moderation.gone', { status: 404 });
    if (isFit && place.ownerId === user.id && !hasRole(user, 'admin'))
      throw new AppError('moderation.ownPicture', { status: 403 });
    await markInspected(ctx, hash, isFit ? 'passed' : 'rejected');
    if (!isFit) await takeDown(ctx, hash);
    await recordAdminAction(ctx, isFit ? 'picture.pass' : 'picture.reject', hash, { userId: place.ownerId });
  });
}
