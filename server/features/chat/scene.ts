import { ageOf } from '#server/features/accounts/index.ts';
import type { PositionRange } from '#server/features/ai/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { ensureConversation } from './conversation.ts';
import { assertOpen, findPartner, pathOf, type Conversation, type Partner } from './partner.ts';
import type { Message } from './views.ts';

export interface StoryKnowledge {
  text: string;
  /** The notes that the text is made of. */
  notes: string[];
}

/** A chat that is ready for a turn. Each kind of chat builds its own, and the turn itself is the same for all. */
export interface Scene {
  conversation: Conversation;
  title: string;
  url: string;
  /** Who is in the room. */
  cast: Partner[];
  /** Who answers the user's message, in order. */
  speakersFor(message: Message): Promise<Partner[]>;
  /** Who answers whatever is said, if there is one such and making the scene wrote nothing. */
  soleSpeaker?: Partner;
  /** The stretches of this chat that a character was there for. */
  presenceOf(characterId: string): PositionRange[];
  /** Added to the stable part of the speaker's prompt. */
  setting?(speaker: Partner): string;
  /** Where a novel's story stands, and that nothing later may be told. It holds for a tarot reading too. */
  place?: string;
  /** The part of `place` that the member is shown too: the scene that they play, and their role in it. */
  premise?: string;
  /** What the speaker knows of a story that bears on the user's message. It stands in for all that the character brings from outside this chat. */
  story?(asked: string): Promise<StoryKnowledge>;
  /** Runs in the transaction that saves the turn's last reply. */
  afterTurn?(): Promise<void>;
}

/** The youngest in the room decides what is allowed in it. */
export function agesIn(ctx: UserContext, cast: Partner[]): { characterAge: number; userAge: number } {
  return {
    characterAge: Math.min(...cast.map(({ character }) => character.age)),
    userAge: ageOf(ctx, ctx.user),
  };
}

/** Begins the chat if it has not begun. Call it with the user's lock. */
export async function oneToOneScene(ctx: UserContext, characterId: string, chatId?: string): Promise<Scene> {
  const found = await findPartner(ctx, characterId, chatId);
  assertOpen(found);
  const conversation = await ensureConversation(ctx, found);
  const cast = [{ ...found, conversation }];
  return {
    conversation,
    title: found.character.name,
    url: pathOf(conversation),
    cast,
    speakersFor: () => Promise.resolve(cast),
    soleSpeaker: found.conversation ? found : undefined,
    presenceOf: () => [{}],
  };
}
