import { eq, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { displayName } from '#domain/accounts/fields.ts';
import { locales } from '#domain/locale.ts';
import { novelLimits, usualPublishTime } from '#domain/novels/limits.ts';
import { ageRatings, genres, weekdays } from '#domain/novels/vocabulary.ts';
import { line, text } from '#domain/schemas.ts';
import { displayNameKey } from '#server/features/accounts/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError, throwAll } from '#server/platform/errors.ts';
import { upload } from '#server/platform/upload.ts';
import { adultAccess } from '../../policy.ts';
import { searchTermsOf, type Novel } from '../../views.ts';
import { storeUpload } from '../images.ts';

/** A list, or its items in one string between commas. Repeats count once. */
function listOf<Item extends z.ZodType<string, string>>(
  item: Item,
  min: number,
  max: number,
): z.ZodType<z.output<Item>[], string | string[]> {
  const split = (typed: string): string[] =>
    typed
      .split(/[,，、#]/)
      .map((part) => part.trim())
      .filter(Boolean);
  const items: z.ZodType<z.output<Item>[]> = z.array(item).min(min).max(max);
  return z
    .union([z.string().max(1000).transform(split), z.array(z.string()).max(100)], 'studio.notAList')
    .transform((list): unknown => [...new Set(list)])
    .pipe(items);
}

export const settingsInput = z.object({
  title: line({ min: 1, max: novelLimits.title }),
  description: text({ min: 1, max: novelLimits.description }),
  /** Null or an empty one removes it, and leaving it out keeps it, so that no author is unmasked by an omission. */
  penName: line({ max: 100 })
    .transform((typed) => typed || null)
    .pipe(displayName.nullable())
    .nullish(),
  genres: listOf(z.enum(genres), 1, novelLimits.genres),
  tags: listOf(line({ min: 1, max: novelLimits.tag }), 0, novelLimits.tags).default([]),
  ageRating: z.enum(ageRatings).default('all'),
  /** The language that it is written in. A new novel takes the caller's. */
  locale: z.enum(locales).optional(),
  publishDays: listOf(z.enum(weekdays), 0, weekdays.length).default([]),
  freeSchedule: z.boolean().default(false),
  publishTime: z.iso.time({ precision: -1 }).default(usualPublishTime),
  coverTheme: z.enum(genres).nullable().default(null),
  /** Null removes the picture, and leaving it out keeps it. */
  cover: upload.nullish(),
});
type Settings = z.output<typeof settingsInput>;

type Columns = Pick<
  Novel,
  | 'title'
  | 'penName'
  | 'description'
  | 'genres'
  | 'tags'
  | 'ageRating'
  | 'locale'
  | 'publishDays'
  | 'publishTime'
  | 'coverTheme'
  | 'coverHash'
  | 'isCoverAi'
  | 'updatedAt'
> & { searchTerms: SQL };

function ratingFault(ctx: UserContext, settings: Settings, current?: Novel): AppError | undefined {
  const field = 'ageRating';
  if (settings.ageRating !== 'adult')
    return settings.genres.includes('adult') ? new AppError('studio.adultGenre', { field }) : undefined;
  const access = current?.ageRating === 'adult' ? 'allowed' : adultAccess(ctx);
  if (access === 'allowed') return undefined;
  return new AppError(access === 'underAge' ? 'studio.adultUnderAge' : 'studio.adultUnverified', {
    status: 403,
    field,
  });
}

/** Nobody may pass for a member. The author's own nickname is refused too, or its use would tell who they are. */
async function penNameFault(
  { db }: UserContext,
  penName: string | null,
  current?: Novel,
): Promise<AppError | undefined> {
  if (!penName || penName === current?.penName) return undefined;
  const isTaken = await db.$count(users, eq(users.displayNameKey, displayNameKey(penName)));
  return isTaken ? new AppError('studio.penNameTaken', { field: 'penName' }) : undefined;
}

async function coverHashOf(
  ctx: UserContext,
  cover: Settings['cover'],
  current?: Novel,
): Promise<string | null> {
  if (cover === undefined) return current?.coverHash ?? null;
  return cover && (await storeUpload(ctx, cover)).hash;
}

/** Checks the settings against each other, stores the cover, and gives the novel's columns. */
export async function columnsOf(ctx: UserContext, settings: Settings, current?: Novel): Promise<Columns> {
  const { title, description, tags, ageRating, publishTime, coverTheme, freeSchedule, publishDays } =
    settings;
  const { penName = current?.penName ?? null } = settings;
  throwAll([
    await penNameFault(ctx, penName, current),
    ratingFault(ctx, settings, current),
    freeSchedule || publishDays.length > 0
      ? undefined
      : new AppError('studio.noSchedule', { field: 'publishDays' }),
  ]);
  return {
    title,
    penName,
    description,
    tags,
    ageRating,
    publishTime,
    coverTheme,
    genres: settings.genres,
    locale: settings.locale ?? current?.locale ?? ctx.locale,
    publishDays: freeSchedule ? [] : weekdays.filter((day) => publishDays.includes(day)),
    coverHash: await coverHashOf(ctx, settings.cover, current),
    isCoverAi: settings.cover === undefined && current?.isCoverAi === true,
    searchTerms: searchTermsOf({ ...settings, penName }),
    updatedAt: ctx.clock.now(),
  };
}
