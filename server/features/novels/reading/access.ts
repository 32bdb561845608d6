import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Slots } from '#db/prepared.ts';
import { users } from '#db/schema/accounts/accounts.ts';
import { usedPasses } from '#db/schema/earnings/passes.ts';
import { purchases } from '#db/schema/earnings/sales.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import type { Asker } from '#server/platform/asker.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import {
  adultAccess,
  authorMaySell,
  creditedAuthorId,
  isListed,
  isPublished,
  novelVisibleTo,
  writtenBy,
} from '../policy.ts';
import type { Episode, Novel } from '../views.ts';
import { preparedForReader, readerOf, type Reader } from './reader.ts';
import { byline, type Access, type Byline } from './views.ts';

/** Whether the row of `episodes` is bought and not refunded. */
function ownedBy(user: Asker | null): SQL {
  if (!user) return sql`false`;
  return sql`exists (select from ${purchases}
    where ${purchases.userId} = ${user.id} and ${purchases.episodeId} = ${episodes.id} and ${purchases.refundedAt} is null)`;
}

/** When the pass that holds the row of `episodes` open runs out, or null. */
function rentedUntil({ user, now }: Reader): SQL {
  if (!user) return sql`null::timestamptz`;
  return sql`(select max(${usedPasses.openUntil}) from ${usedPasses}
    where ${usedPasses.userId} = ${user.id} and ${usedPasses.episodeId} = ${episodes.id} and ${usedPasses.openUntil} > ${now})`;
}

/** For `episodes` joined to `novels`. Null when the episode does not exist for this viewer. */
export function accessOf(reader: Reader): SQL<Access | null> {
  const { user } = reader;
  const isAuthor = user ? writtenBy(user) : sql`false`;
  return sql`case
    when ${ownedBy(user)} then 'owned'
    when not (${isPublished} and ${novelVisibleTo(user)}) is true then null
    when ${episodes.hiddenReason} is not null and ${isAuthor} is not true then null
    when ${episodes.price} = 0 then 'free'
    when ${isAuthor} then 'author'
    when ${rentedUntil(reader)} is not null then 'rented'
    else 'locked' end`;
}

/** The novels that the age gate lets through. An adult author needs no identity check for their own. */
export function passesGate({ user, adult }: Reader): SQL {
  if (adult === 'allowed') return sql`true`;
  const own = adult === 'verify' && user ? writtenBy(user) : sql`false`;
  return sql`((${novels.ageRating} <> 'adult' or ${own}) is true)`;
}

/** The one rule for an episode's text, wherever it is shown. For `episodes` joined to `novels`. */
export function readableBy(ctx: ViewerContext): SQL {
  const reader = readerOf(ctx);
  return sql`(${accessOf(reader)} <> 'locked' and ${passesGate(reader)})`;
}

function gateError(ctx: ViewerContext): AppError {
  const access = adultAccess(ctx);
  return new AppError(`reading.adult.${access === 'allowed' ? 'verify' : access}`, { status: 403 });
}

const takesTips = sql<boolean>`${isListed} and ${authorMaySell}`;

export interface FoundNovel {
  novel: Novel;
  takesTips: boolean;
  author: Byline | null;
}

const readNovel = preparedForReader((db, { novelId }: Slots<'novelId'>, reader) =>
  db
    .select({ novel: novels, author: byline, takesTips, passes: sql<boolean>`${passesGate(reader)}` })
    .from(novels)
    .leftJoin(users, eq(users.id, creditedAuthorId))
    .where(and(eq(novels.id, novelId), novelVisibleTo(reader.user))),
);

/** A novel whose page the viewer may open. */
export async function findNovel(ctx: ViewerContext, novelId: string): Promise<FoundNovel> {
  const [found] = await readNovel(ctx, { novelId });
  if (!found) throw new AppError('novels.notFound', { status: 404 });
  if (!found.passes) throw gateError(ctx);
  return found;
}

export interface FoundEpisode {
  novel: Novel;
  episode: Episode;
  access: Access;
  /** False when a buyer has outlasted the novel's page. */
  novelIsOpen: boolean;
  takesTips: boolean;
}

const readEpisode = preparedForReader((db, { episodeId }: Slots<'episodeId'>, reader) =>
  db
    .select({
      novel: novels,
      episode: episodes,
      access: accessOf(reader),
      takesTips,
      novelIsOpen: sql<boolean>`${novelVisibleTo(reader.user)} is true`,
      passes: sql<boolean>`${passesGate(reader)}`,
    })
    .from(episodes)
    .innerJoin(novels, eq(novels.id, episodes.novelId))
    .where(eq(episodes.id, episodeId)),
);

/** An episode whose page the viewer may open, though its text may be locked. */
export async function findEpisode(ctx: ViewerContext, episodeId: string): Promise<FoundEpisode> {
  const [found] = await readEpisode(ctx, { episodeId });
  if (!found?.access) {
    if (found?.novelIsOpen && found.episode.hiddenReason && !found.episode.deletedAt)
      throw new AppError('novels.episodeHidden', { status: 404 });
    const wasDeleted = found?.novelIsOpen && found.episode.publishedAt && found.episode.deletedAt;
    throw new AppError(wasDeleted ? 'novels.episodeDeleted' : 'novels.episodeNotFound', { status: 404 });
  }
  if (!found.passes) throw gateError(ctx);
  return { ...found, access: found.access };
}

export async function findReadable(ctx: ViewerContext, episodeId: string): Promise<FoundEpisode> {
  const found = await findEpisode(ctx, episodeId);
  if (found.access === 'locked') throw new AppError('reading.notBought', { status: 402 });
  return found;
}
