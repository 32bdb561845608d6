import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { plays } from '#db/schema/chat/plays.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { playLimits } from '#domain/chat/limits.ts';
import { castLimits } from '#domain/novels/cast.ts';
import { id, line, text } from '#domain/schemas.ts';
import { ageOf } from '#server/features/accounts/index.ts';
import { assertWishAllowed } from '#server/features/base/index.ts';
import { changeCast, openCastOf } from '#server/features/characters/index.ts';
import { isPlayable, ownEpisode, ownNovel } from '#server/features/novels/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { cursor, keyset, pageOf } from '#server/platform/paging.ts';
import { playView } from './text.ts';

export const saveInput = z.object({
  episodeId: id,
  role: line(playLimits.role),
  scene: text(playLimits.scene),
  characterIds: z.array(id).max(castLimits.members),
  isOpen: z.boolean().default(true),
});

export const playSettings = z.object({
  episodeTitle: z.string(),
  novelId: z.string(),
  /** Null until one has been written. */
  play: playView.extend({ characterIds: z.array(z.string()), isOpen: z.boolean() }).nullable(),
  /** Who can be picked: the members that are open to readers, under their public names. */
  cast: z.array(z.object({ id: z.string(), name: z.string(), portrait: z.string().nullable() })),
});

export async function getPlay(ctx: UserContext, episodeId: string): Promise<z.input<typeof playSettings>> {
  const { episode, novel } = await ownEpisode(ctx, episodeId);
  const [play = null] = await ctx.db.select().from(plays).where(eq(plays.episodeId, episodeId));
  return { episodeTitle: episode.title, novelId: novel.id, play, cast: await openCastOf(ctx, novel.id) };
}

/** A model is told to act these texts out, so they are judged as a wish is: with a minor in them, romance is refused. */
export async function savePlay(
  ctx: UserContext,
  { episodeId, ...play }: z.output<typeof saveInput>,
): Promise<void> {
  const { db, user, clock } = ctx;
  const { id: novelId } = (await ownEpisode(ctx, episodeId)).novel;
  return changeCast(ctx, novelId, async (members) => {
    const open = await openCastOf(ctx, novelId);
    const present = open.filter((member) => play.characterIds.includes(member.id));
    const field = 'characterIds';
    if (present.length < new Set(play.characterIds).size)
      throw new AppError('plays.notOpen', { status: 409, field });
    if (present.length > playLimits.members || (present.length === 0 && play.isOpen))
      throw new AppError('plays.castSize', { field, params: { max: playLimits.members } });
    const story = { authorAge: ageOf(ctx, user), present, cast: [...members, ...open] };
    // Either text can name the minor of whom the other speaks.
    const named = story.cast.filter(({ name }) => `${play.role}\n${play.scene}`.includes(name));
    for (const part of ['role', 'scene'] as const)
      assertWishAllowed(part, play[part], { ...story, present: [...present, ...named] });

    const values = { ...play, characterIds: present.map((member) => member.id) };
    await db
      .insert(plays)
      .values({ ...values, episodeId, novelId, createdAt: clock.now() })
      .onConflictDoUpdate({ target: plays.episodeId, set: values });
  });
}

export const listInput = z.object({ novelId: id, cursor: cursor.optional() });

export const playList = pageOf(
  z.object({
    episodeId: z.string(),
    episodeTitle: z.string(),
    role: z.string(),
    /** `waiting` is for its episode to be published, and `noCast` has nobody left who is open to readers. */
    state: z.enum(['open', 'closed', 'waiting', 'noCast']),
    playerCount: z.number(),
    /** The players who afterwards bought the next episode, and have not been refunded. */
    buyerCount: z.number(),
  }),
);

const pageSize = 30;

/** The newest first. */
export async function listPlays(
  ctx: UserContext,
  input: z.output<typeof listInput>,
): Promise<z.input<typeof playList>> {
  await ownNovel(ctx, input.novelId);
  const page = keyset([plays.createdAt, plays.episodeId], { cursor: input.cursor, size: pageSize });
  const rows = await ctx.db
    .select({ play: plays, episodeTitle: episodes.title, status: episodes.status, hasCast: isPlayable })
    .from(plays)
    .innerJoin(episodes, eq(episodes.id, plays.episodeId))
    .where(and(eq(plays.novelId, input.novelId), isNull(episodes.deletedAt), page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  const { items, nextCursor } = page.of(rows, ({ play }) => [play.createdAt, play.episodeId]);
  return {
    nextCursor,
    items: items.map(({ play, episodeTitle, status, hasCast }) => ({
      ...play,
      episodeTitle,
      state: !play.isOpen ? 'closed' : !hasCast ? 'noCast' : status === 'published' ? 'open' : 'waiting',
    })),
  };
}

export interface ShippedPlay extends z.output<typeof playView> {
  episodeNumber: number;
}

/** Makes an episode of one of the site's own serials playable, once, with its whole cast. */
export async function seedPlay(
  services: Services,
  slug: string,
  { episodeNumber, ...play }: ShippedPlay,
): Promise<void> {
  const { db, clock } = services;
  const [place] = await db
    .select({ episodeId: episodes.id, novelId: novels.id })
    .from(episodes)
    .innerJoin(novels, eq(novels.id, episodes.novelId))
    .where(and(eq(novels.slug, slug), eq(episodes.number, episodeNumber), isNull(novels.deletedAt)));
  if (!place) return;
  const characterIds = (await openCastOf(services, place.novelId)).map((member) => member.id);
  await db
    .insert(plays)
    .values({ ...place, ...play, characterIds, isOpen: true, createdAt: clock.now() })
    .onConflictDoNothing();
}
