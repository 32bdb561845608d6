import { and, asc, eq, lt } from 'drizzle-orm';
import { z } from 'zod';
import { stagedCards } from '#db/schema/characters/characters.ts';
import { only } from '#db/sql.ts';
import { imagePath } from '#domain/base/images.ts';
import { cardEditLimits } from '#domain/characters/card-limits.ts';
import { renderText } from '#domain/characters/cards/render.ts';
import { unusedParts } from '#domain/characters/cards/unused.ts';
import { characterLimits, genders } from '#domain/characters/vocabulary.ts';
import { truncate } from '#domain/text.ts';
import { after, day, hour } from '#domain/time.ts';
import { storeAsIs, storeImage } from '#server/features/base/index.ts';
import { toBuffer } from '#server/formats/bytes.ts';
import type { UserContext, UserRequestContext, ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { ImageAudience } from '#server/platform/feature.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import type { Upload } from '#server/platform/upload.ts';
import { forAsker } from '#server/platform/workers.ts';
import { fromCard, sheetPlaces } from './convert.ts';
import { ownPartOf } from './own-part.ts';
import { readSheetFile } from './sheet-file.ts';
import { statedIn } from './stated.ts';

type Staged = typeof stagedCards.$inferSelect;

export const cardPreview = z.object({
  id: z.string(),
  fileName: z.string(),
  name: z.string(),
  /** Null when the card does not say, and `import` must be told. */
  age: z.number().nullable(),
  /** The card's words that give the age. Null for our own export, which has a field for it. */
  agePhrase: z.string().nullable(),
  gender: z.enum(genders).nullable(),
  isStory: z.boolean(),
  portrait: z.string().nullable(),
  summary: z.string(),
  greeting: z.string(),
  greetings: z.number(),
  loreEntries: z.number(),
  /** A text is longer than the sheet holds. Chats use its beginning, and an export has all of it. */
  isShortened: z.boolean(),
  unused: unusedParts,
});
type Preview = z.input<typeof cardPreview>;

const excerptLength = 300;

function toPreview({ user }: UserContext, { id, fileName, card, imageHash, unused }: Staged): Preview {
  const { age = null, agePhrase = null, gender = null } = statedIn(card);
  const { sheet, rest } = fromCard(card);
  const name = truncate(card.data.name, characterLimits.name.max);
  const excerpt = (text: string): string =>
    truncate(renderText(text, { seed: id, char: name, user: user.displayName }), excerptLength);
  return {
    ...{ id, fileName, name, age, agePhrase, gender, unused },
    isStory: Boolean(ownPartOf(card).story),
    portrait: imagePath('cards', imageHash),
    summary: excerpt(sheet.background.story || sheet.personality.description),
    greeting: excerpt(sheet.greeting),
    greetings: card.data.alternate_greetings.length + (sheet.greeting ? 1 : 0),
    loreEntries: card.data.character_book?.entries.length ?? 0,
    isShortened: sheetPlaces.some(({ field }) => rest.data[field] !== ''),
  };
}

/** Reads a file into the preview. Nothing is a character until `import`. */
export async function stageCard(
  ctx: UserRequestContext,
  { name: fileName, content }: Upload,
): Promise<Preview> {
  const { db, user, clock } = ctx;
  if ((await db.$count(stagedCards, eq(stagedCards.userId, user.id))) >= cardEditLimits.staged)
    throw new AppError('cards.tooManyStaged', { status: 409, params: { max: cardEditLimits.staged } });
  const file = await ctx.workers.run('readCharacterFile', content, forAsker(ctx));
  const { card, image, assets, unused } = 'sheetFile' in file ? readSheetFile(file.sheetFile) : file;
  const imageHash = image && (await storeImage(ctx, toBuffer(image))).hash;
  const assetsHash = assets && (await storeAsIs(ctx, toBuffer(assets)));
  return toPreview(
    ctx,
    only(
      await db
        .insert(stagedCards)
        .values({ userId: user.id, fileName, card, imageHash, assetsHash, unused, createdAt: clock.now() })
        .returning(),
    ),
  );
}

export async function listStaged(ctx: UserContext): Promise<Preview[]> {
  const rows = await ctx.db
    .select()
    .from(stagedCards)
    .where(eq(stagedCards.userId, ctx.user.id))
    .orderBy(asc(stagedCards.createdAt));
  return rows.map((row) => toPreview(ctx, row));
}

export async function findStaged({ db, user }: UserContext, id: string): Promise<Staged> {
  const [staged] = await db
    .select()
    .from(stagedCards)
    .where(and(eq(stagedCards.id, id), eq(stagedCards.userId, user.id)));
  if (!staged) throw new AppError('cards.notStaged', { status: 404 });
  return staged;
}

export async function removeStaged({ db, user }: UserContext, id: string): Promise<void> {
  const removed = await db
    .delete(stagedCards)
    .where(and(eq(stagedCards.id, id), eq(stagedCards.userId, user.id)))
    .returning({ id: stagedCards.id });
  if (removed.length === 0) throw new AppError('cards.notStaged', { status: 404 });
}

export async function stagedImageAudience({ db, user }: ViewerContext, hash: string): Promise<ImageAudience> {
  if (!user) return 'nobody';
  return (await db.$count(
    stagedCards,
    and(eq(stagedCards.userId, user.id), eq(stagedCards.imageHash, hash)),
  )) > 0
    ? 'viewer'
    : 'nobody';
}

export const pruneStagedCards: Schedule = {
  name: 'prune-staged-cards',
  everyMs: hour,
  run: ({ db, clock }) => db.delete(stagedCards).where(lt(stagedCards.createdAt, after(clock.now(), -day))),
};
