import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { conversations, groupMembers, type messages } from '#db/schema/chat/chat.ts';
import { lockUser } from '#db/sql.ts';
import { storyStatus } from '#domain/chat/story.ts';
import { groupModes } from '#domain/chat/vocabulary.ts';
import { quote, quoteOutput } from '#server/features/billing/index.ts';
import { characterId } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { titleOf } from '../cast.ts';
import { announceChange } from '../memory/chat-job.ts';
import { isMissing, restOfTurn } from '../missing.ts';
import { describePartner, partnerView } from '../open.ts';
import { playFor, playView } from '../plays/text.ts';
import { turnPrice } from '../pricing.ts';
import { assertNotWriting, lastMessage } from '../tail.ts';
import { readTranscript, stretchInput, transcript } from '../transcript.ts';
import { hasSteppedOut, isInRoom, ownGroup } from './group.ts';
import { source, sourceOf } from './novel/enter.ts';
import { groupScene } from './scene.ts';

/** What is no id names no group, as an unknown one does. */
export const groupId = characterId;

export const openInput = stretchInput.extend({ groupId });
export const modeInput = z.object({ groupId, mode: z.enum(groupModes) });
export const presenceInput = z.object({ groupId, characterId, present: z.boolean() });

export const groupView = transcript.extend({
  id: z.string(),
  title: z.string(),
  mode: z.enum(groupModes),
  members: z.array(partnerView.extend({ state: z.enum(['present', 'away', 'unavailable']) })),
  /** Null unless it is a novel's chat. */
  source: source.nullable(),
  /** The scene that the member plays, for as long as they may. */
  play: playView.nullable(),
  /** Null in simple mode, and until the first turn has been read. */
  story: storyStatus.nullable(),
  /** The price of each reply in the next turn. */
  quote: quoteOutput,
  /** The price of `groups.regenerate`, which for a turn that broke off covers all who were still to speak. */
  againQuote: quoteOutput,
});

/** One where nobody can answer, since the room can still be read. */
async function missingReplies(ctx: UserContext, reply: typeof messages.$inferSelect): Promise<number> {
  try {
    return 1 + (await restOfTurn(ctx, await groupScene(ctx, reply.conversationId), reply)).length;
  } catch (error) {
    if (error instanceof AppError) return 1;
    throw error;
  }
}

export async function openGroup(
  ctx: UserContext,
  input: z.output<typeof openInput>,
): Promise<z.input<typeof groupView>> {
  const { conversation, seats } = await ownGroup(ctx, input.groupId);
  const { id, mode, story, novelId, episodeId } = conversation;
  const { last, ...page } = await readTranscript(ctx, id, input);
  const price = await turnPrice(ctx, { conversation, cast: seats });
  const nextTurn = await quote(ctx, price);
  const from = novelId && episodeId ? await sourceOf(ctx, novelId, episodeId, conversation.isPlay) : null;
  const count = last && isMissing(last) ? await missingReplies(ctx, last) : 1;
  return {
    ...page,
    id,
    title: titleOf(conversation, seats),
    mode,
    members: seats.map((seat) => ({
      ...describePartner(ctx, seat),
      ...(episodeId && { profile: null }),
      state: isInRoom(seat) ? 'present' : seat.access === 'open' ? 'away' : 'unavailable',
    })),
    source: from,
    play: from?.play ? playFor(ctx, from.play, seats) : null,
    story: mode === 'advanced' ? story : null,
    quote: nextTurn,
    againQuote: count > 1 ? await quote(ctx, { ...price, count }) : nextTurn,
  };
}

export async function setMode(ctx: UserContext, input: z.output<typeof modeInput>): Promise<void> {
  const { id } = (await ownGroup(ctx, input.groupId)).conversation;
  await ctx.db.update(conversations).set({ mode: input.mode }).where(eq(conversations.id, id));
  await announceChange(ctx, id);
}

/** Sends a character out of the room, or calls it back. It never learns what was said meanwhile. */
export function setPresence(ctx: UserContext, input: z.output<typeof presenceInput>): Promise<void> {
  const { db, user } = ctx;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const { conversation, seats } = await ownGroup(ctx, input.groupId);
    const { id, lastSeq } = conversation;
    const seat = seats.find(({ character }) => character.id === input.characterId);
    if (!seat) throw new AppError('characters.notFound', { status: 404 });
    if (hasSteppedOut(seat) !== input.present) return;
    if (!input.present && !seats.some((other) => other !== seat && isInRoom(other)))
      throw new AppError('groups.lastOne', { status: 409 });
    assertNotWriting(await lastMessage(ctx, id));

    const past = seat.presence.map(({ from, to = lastSeq }) => ({ from, to }));
    // With nothing said meanwhile, the stretch that it left simply goes on.
    const resumed = past.at(-1)?.to === lastSeq && input.present ? past.pop() : undefined;
    const presence = input.present ? [...past, { from: resumed?.from ?? lastSeq + 1 }] : past;
    await db
      .update(groupMembers)
      .set({ presence })
      .where(and(eq(groupMembers.conversationId, id), eq(groupMembers.characterId, seat.characterId)));
    await announceChange(ctx, id);
  });
}
