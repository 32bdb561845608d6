import { and, desc, eq, lte } from 'drizzle-orm';
import { messages } from '#db/schema/chat/chat.ts';
import { chooseSpeakers } from '#domain/chat/speakers.ts';
import { asData } from '#server/features/base/index.ts';
import { sheetShownTo } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { titleOf } from '../cast.ts';
import type { Partner } from '../partner.ts';
import type { Scene } from '../scene.ts';
import { isInRoom, ownGroup, type Group } from './group.ts';
import { inNovel } from './novel/scene.ts';
import { updateStory } from './story.ts';

const turnsRemembered = 40;

/** A member may seat a character of their own and have it repeat this, so it holds nothing that is hidden from them. */
function settingFor({ user }: UserContext, { conversation, seats }: Group, speaker: Partner): string {
  const others = seats
    .filter((seat) => isInRoom(seat) && seat.character.id !== speaker.character.id)
    .map(({ character }) => ({
      name: character.name,
      age: character.age,
      gender: character.gender,
      occupation: sheetShownTo(user, character).background.occupation,
    }));
  return [
    'This is a group chat. What the others say arrives in message tags, with the speaker in front.',
    asData('others_in_the_room', JSON.stringify(others)),
    "Write only your own character's next message, never a line or an action for anyone else. React to the other characters as well as to the user: agree, tease or object as your character would, and do not repeat what they just said. What the user told you in private stays private unless they bring it up.",
    conversation.mode === 'simple'
      ? 'In this chat, write speech alone, with no narration and no asterisks.'
      : 'Open with narration.',
  ].join('\n');
}

async function speakersFor(
  { db }: UserContext,
  cast: Partner[],
  message: typeof messages.$inferSelect,
): Promise<Partner[]> {
  const inChat = and(eq(messages.conversationId, message.conversationId), messages.shown);
  const speaker = { speakerId: messages.speakerId };
  const recent = await db
    .select(speaker)
    .from(messages)
    .where(and(inChat, lte(messages.seq, message.seq)))
    .orderBy(desc(messages.seq))
    .limit(turnsRemembered);
  const [quoted] = message.replyToSeq
    ? await db
        .select(speaker)
        .from(messages)
        .where(and(inChat, eq(messages.seq, message.replyToSeq)))
    : [];
  // One that has been deleted meanwhile is simply not quoted.
  if (message.replyToSeq && message.replyToSeq >= message.seq)
    throw new AppError('chat.messageNotFound', { status: 404 });
  const ids = chooseSpeakers({
    present: cast.map(({ character }) => character),
    message: message.text,
    replyTo: quoted?.speakerId,
    spoken: recent
      .slice(1)
      .reverse()
      .map(({ speakerId }) => speakerId),
  });
  return ids.flatMap((id) => cast.filter(({ character }) => character.id === id));
}

/** Call it with the user's lock. */
export async function groupScene(ctx: UserContext, groupId: string): Promise<Scene> {
  const group = await ownGroup(ctx, groupId);
  const { conversation, seats } = group;
  const cast = seats.filter(isInRoom);
  if (cast.length === 0) throw new AppError('groups.nobodyHere', { status: 409 });
  const scene: Scene = {
    conversation,
    title: titleOf(conversation, seats),
    url: `/chat/group/${conversation.id}`,
    cast,
    speakersFor: (message) => speakersFor(ctx, cast, message),
    presenceOf: (id) => seats.find(({ character }) => character.id === id)?.presence ?? [],
    setting: (speaker) => settingFor(ctx, group, speaker),
    async afterTurn() {
      if (conversation.mode === 'advanced') await updateStory.enqueue(ctx, conversation.id);
    },
  };
  return conversation.episodeId ? inNovel(ctx, scene, conversation.episodeId, seats) : scene;
}
