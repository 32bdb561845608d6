import { and, desc, eq, gte } from 'drizzle-orm';
import { z } from 'zod';
import { conversations } from '#db/schema/chat/chat.ts';
import { episodes } from '#db/schema/novels/novels.ts';
import { lockUser } from '#db/sql.ts';
import { groupLimits } from '#domain/chat/limits.ts';
import { novelLimits } from '#domain/novels/limits.ts';
import { episodePath } from '#domain/novels/reading/paths.ts';
import { id } from '#domain/schemas.ts';
import { after, day } from '#domain/time.ts';
import { openCastOf, type OpenMember } from '#server/features/characters/index.ts';
import { isPublished } from '#server/features/novels/index.ts';
import type { UserContext, ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { errorText } from '#server/platform/failures.ts';
import { createInput } from '../create.ts';
import { enterSession, type enteredSession, type Invited } from '../session.ts';
import { stageAt, tryStageAt, type Stage } from './access.ts';

const face = z.object({ id: z.string(), name: z.string(), portrait: z.string().nullable() });
export const faces = z.array(face);

const storyPlace = z.object({
  novelId: z.string(),
  novelTitle: z.string(),
  episodeId: z.string(),
  episodeNumber: z.number(),
  episodeLabel: z.string(),
});

export const lobbyInput = z.object({ novelId: id, episode: z.int().min(1).max(novelLimits.episodes) });
export const lobby = storyPlace.extend({ cast: z.array(face.extend({ description: z.string() })) });

export const enterInput = createInput.pick({ mode: true, forceNew: true }).extend({
  episodeId: id,
  characterIds: z.array(id).min(1).max(groupLimits.members.max),
});

export const lastNovel = storyPlace.extend({ groupId: z.string() }).nullable();

const rememberedMs = 7 * day;

function placeOf({ novel, episode }: Stage): z.input<typeof storyPlace> {
  return {
    novelId: novel.id,
    novelTitle: novel.title,
    episodeId: episode.id,
    episodeNumber: episode.number,
    episodeLabel: episode.label,
  };
}

async function shownCast(ctx: ViewerContext, novelId: string): Promise<z.input<typeof lobby>['cast']> {
  return (await openCastOf(ctx, novelId)).map((member) => ({ ...member, id: member.personaId }));
}

export function toInvited({ id: characterId, personaId, name }: OpenMember): Invited {
  return { characterId, personaId, alias: name };
}

/** Who the end of an episode offers. Nobody, where the viewer could not talk to them. */
export async function castAt(ctx: ViewerContext, episodeId: string): Promise<z.input<typeof faces>> {
  const stage = await tryStageAt(ctx, episodeId);
  return stage instanceof AppError ? [] : shownCast(ctx, stage.novel.id);
}

/** The episode's page, where its price or its age gate is what stands in the way. */
function wayIn({ details }: AppError, novelId: string, episodeId: string): string | undefined {
  return details.status === 404 ? undefined : episodePath(novelId, episodeId);
}

/** The one place where a link's episode number becomes an id. */
export async function openLobby(
  ctx: UserContext,
  input: z.output<typeof lobbyInput>,
): Promise<z.input<typeof lobby>> {
  const [numbered] = await ctx.db
    .select({ id: episodes.id })
    .from(episodes)
    .where(and(eq(episodes.novelId, input.novelId), isPublished, eq(episodes.number, input.episode)));
  if (!numbered) throw new AppError('novels.episodeNotFound', { status: 404 });
  const stage = await tryStageAt(ctx, numbered.id);
  if (stage instanceof AppError)
    throw new AppError(stage.code, { ...stage.details, url: wayIn(stage, input.novelId, numbered.id) });
  return { ...placeOf(stage), cast: await shownCast(ctx, input.novelId) };
}

/** A novel's cast has no chat-start price. */
export function enterNovel(
  ctx: UserContext,
  input: z.output<typeof enterInput>,
): Promise<z.input<typeof enteredSession>> {
  const { db, user } = ctx;
  const { episodeId, characterIds, mode, forceNew } = input;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const { novel } = await stageAt(ctx, episodeId);
    const isAuthor = novel.authorId === user.id;
    const invited = (await openCastOf(ctx, novel.id))
      // To anyone else, taking a character's own id would tell that it is in this cast, and so whose novel it is.
      .filter(
        (member) => characterIds.includes(member.personaId) || (isAuthor && characterIds.includes(member.id)),
      )
      .map(toInvited);
    if (invited.length < new Set(characterIds).size) throw new AppError('groups.castClosed', { status: 404 });
    const room = { kind: 'novel', title: novel.title, mode, novelId: novel.id, episodeId } as const;
    return enterSession(ctx, room, invited, forceNew);
  });
}

/** The novel chat that the user was last in, for 7 days and while they may still talk there. */
export async function readLastNovel(ctx: UserContext): Promise<z.input<typeof lastNovel>> {
  const [chat] = await ctx.db
    .select()
    .from(conversations)
    .where(
      and(
        eq(conversations.userId, ctx.user.id),
        eq(conversations.kind, 'novel'),
        gte(conversations.lastMessageAt, after(ctx.clock.now(), -rememberedMs)),
      ),
    )
    .orderBy(desc(conversations.lastMessageAt))
    .limit(1);
  if (!chat?.episodeId) return null;
  const stage = await tryStageAt(ctx, chat.episodeId, chat.isPlay);
  return stage instanceof AppError ? null : { ...placeOf(stage), groupId: chat.id };
}

export const source = z.object({
  /** Null while the reader cannot talk there, and `closed` then says why. */
  place: storyPlace.nullable(),
  closed: z.string().nullable(),
  /** Where the reader can open it again. */
  url: z.string().optional(),
});

export async function sourceOf(
  ctx: UserContext,
  novelId: string,
  episodeId: string,
  isPlay: boolean,
): Promise<z.input<typeof source> & Pick<Stage, 'play'>> {
  const stage = await tryStageAt(ctx, episodeId, isPlay);
  return stage instanceof AppError
    ? { place: null, closed: errorText(ctx.locale, stage.code), url: wayIn(stage, novelId, episodeId) }
    : { place: placeOf(stage), closed: null, play: stage.play };
}
