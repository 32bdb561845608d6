import { and, desc, eq, inArray, isNull, notExists } from 'drizzle-orm';
import { z } from 'zod';
import { characterImages, characterProposals } from '#db/schema/characters/characters.ts';
import { only } from '#db/sql.ts';
import { imagePath } from '#domain/base/images.ts';
import { portraitLimits } from '#domain/characters/limits.ts';
import { imageOrigins } from '#domain/characters/vocabulary.ts';
import { id, timestamp } from '#domain/schemas.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Picture } from '../add.ts';
import { changeCharacter, writeCharacter } from '../change.ts';
import { characterId, type Character } from '../character.ts';
import { assertIdle } from '../editing/start.ts';

type Image = typeof characterImages.$inferSelect;

export const roomInput = z.object({ id: characterId, imageId: id });

export const loggedImage = z.object({
  id: z.string(),
  path: z.string().nullable(),
  origin: z.enum(imageOrigins),
  isCurrent: z.boolean(),
  createdAt: timestamp,
});

export function toLoggedImage(
  { id, hash, origin, createdAt }: Image,
  { portraitHash }: Pick<Character, 'portraitHash'>,
): z.input<typeof loggedImage> {
  return { id, origin, createdAt, path: imagePath('characters', hash), isCurrent: hash === portraitHash };
}

/** Newest first. A picture that waits in a comparison is not in the room yet. */
export function roomOf({ db }: Services, id: string): Promise<Image[]> {
  const waiting = db
    .select()
    .from(characterProposals)
    .where(and(eq(characterProposals.characterId, id), eq(characterProposals.imageId, characterImages.id)));
  return db
    .select()
    .from(characterImages)
    .where(and(eq(characterImages.characterId, id), isNull(characterImages.deselectedAt), notExists(waiting)))
    .orderBy(desc(characterImages.createdAt));
}

export function findInRoom(room: Image[], imageId: string): Image {
  const image = room.find((candidate) => candidate.id === imageId);
  if (!image) throw new AppError('portraits.notInRoom', { status: 404 });
  return image;
}

/** How a picture that the character shows came to be, from its log. */
export async function loggedPicture({ db }: Services, id: string, shownHash: string): Promise<Picture> {
  const { hash, prompt, origin } = characterImages;
  const isShown = and(eq(characterImages.characterId, id), eq(hash, shownHash));
  return only(await db.select({ hash, prompt, origin }).from(characterImages).where(isShown).limit(1));
}

export async function logImage({ db, clock }: Services, id: string, picture: Picture): Promise<string> {
  const row = { ...picture, characterId: id, createdAt: clock.now() };
  return only(await db.insert(characterImages).values(row).returning({ id: characterImages.id })).id;
}

export async function deselect({ db, clock }: Services, imageIds: string[]): Promise<void> {
  await db
    .update(characterImages)
    .set({ deselectedAt: clock.now() })
    .where(inArray(characterImages.id, imageIds));
}

/** Makes a picture of the room the portrait. Should the room overflow, its oldest other pictures leave. */
export async function wear(services: Services, character: Character, imageId: string): Promise<void> {
  const room = await roomOf(services, character.id);
  const image = findInRoom(room, imageId);
  await services.db
    .update(characterImages)
    .set({ appliedAt: services.clock.now() })
    .where(eq(characterImages.id, imageId));
  await writeCharacter(services, character, { portraitHash: image.hash, isOwedPortrait: false });
  const overflow = room.filter((other) => other !== image).slice(portraitLimits.roomSlots - 1);
  await deselect(
    services,
    overflow.map((other) => other.id),
  );
}

export function applyImage(ctx: UserContext, { id, imageId }: z.output<typeof roomInput>): Promise<void> {
  return changeCharacter(ctx, { id, action: 'apply-image' }, (character) => wear(ctx, character, imageId));
}

export function deselectImage(ctx: UserContext, { id, imageId }: z.output<typeof roomInput>): Promise<void> {
  return changeCharacter(ctx, { id, action: 'deselect-image' }, async ({ portraitHash }) => {
    const room = await roomOf(ctx, id);
    const rest = room.filter((image) => image.id !== imageId);
    if (rest.length === room.length) throw new AppError('portraits.notInRoom', { status: 404 });
    if (!rest.some(({ hash }) => hash === portraitHash))
      throw new AppError('portraits.inUse', { status: 409 });
    await deselect(ctx, [imageId]);
  });
}

export function confirmPortrait(ctx: UserContext, id: string): Promise<void> {
  return changeCharacter(ctx, { id, action: 'confirm-portrait' }, async (character) => {
    if (!character.portraitHash) throw new AppError('portraits.noPortrait', { status: 409 });
    await assertIdle(ctx, id, 'image');
    await writeCharacter(ctx, character, { isPortraitConfirmed: true });
  });
}
