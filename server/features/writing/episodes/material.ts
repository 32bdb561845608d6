import { ageOf } from '#server/features/accounts/index.ts';
import { assertProseAllowed, assertWishAllowed, isMinor, type Story } from '#server/features/base/index.ts';
import { castOf, type Cast } from '#server/features/characters/index.ts';
import { ownNovel, type Novel } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { notesOf, type Notes } from '../notes/notes.ts';
import { assertStyleExists } from '../styles/guide.ts';
import { readStretch, scriptOf, type ChatLines } from './chat-lines.ts';
import type { Wish } from './order.ts';

export interface Material {
  novel: Novel;
  /** The members that the author chose, and what they are to each other. */
  cast: Cast;
  chat: ChatLines | undefined;
  story: Story;
  notes: Notes;
}

/** Looks up and checks what an order names: once before the price is asked, and again when the job runs. */
export async function materialOf(ctx: UserContext, wish: Wish): Promise<Material> {
  const novel = await ownNovel(ctx, wish.novelId);
  if (!wish.chat && !wish.beat && wish.direction === '')
    throw new AppError('aiEpisodes.noDirection', { field: 'direction' });
  const { members, relationships } = await castOf(ctx, novel.id);
  const isChosen = (id: string): boolean => wish.characterIds.includes(id);
  const chosen = members.filter(({ id }) => isChosen(id));
  if (chosen.length < new Set(wish.characterIds).size)
    throw new AppError('aiEpisodes.notInCast', { field: 'characterIds' });
  const chat = wish.chat && (await readStretch(ctx, wish.chat));
  const story = {
    authorAge: ageOf(ctx, ctx.user),
    present: [...chosen, ...(chat?.speakers ?? [])],
    cast: members,
  };

  if (novel.ageRating === 'adult' && story.present.some(({ age }) => isMinor(age)))
    throw new AppError('aiEpisodes.minorInAdultNovel');
  assertWishAllowed('direction', wish.direction, story);
  assertWishAllowed('beat', wish.beat ?? '', story);
  const notes = await notesOf(ctx, novel.id);
  assertStyleExists(wish.style, notes.style);
  if (chat) assertProseAllowed(scriptOf(chat), story);
  return {
    novel,
    chat,
    story,
    notes,
    cast: {
      members: chosen,
      relationships: relationships.filter(({ fromId, toId }) => isChosen(fromId) && isChosen(toId)),
    },
  };
}
