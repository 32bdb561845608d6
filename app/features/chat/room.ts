import { useSearchParams } from '@remix-run/react';
import { createContext, useContext } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { chatLimits } from '#domain/chat/limits.ts';

type Chat = Outputs['chat']['open'];
export type Partner = Chat['character'];
export type Message = Chat['messages'][number];

/** What one-to-one and group chats have in common on screen. */
export interface Room extends Pick<
  Chat,
  | 'messages'
  | 'hasOlder'
  | 'hasNewer'
  | 'variants'
  | 'againFailure'
  | 'memories'
  | 'helpLine'
  | 'quote'
  | 'tarot'
> {
  /** The id in its address. */
  id: string;
  /** Its own id, once it has begun. */
  chatId: string | null;
  /** What its unsent text is kept under. A character's id in an address can come to stand for another chat. */
  draftId: string;
  path: string;
  name: string;
  /** Tells it from other chats of that name. */
  title: string;
  cast: (Partner & { state?: Outputs['groups']['open']['members'][number]['state'] })[];
  isGroup: boolean;
  /** False while it is locked, or can only be read. */
  canTalk: boolean;
  hasBegun: boolean;
  showsEmotion: boolean;
  requestId: string;
  /** The price of answering again, where it is not that of a turn. */
  againQuote?: Chat['quote'];
}

export const RoomContext = createContext<Room | null>(null);

export function useRoom(): Room {
  const room = useContext(RoomContext);
  if (!room) throw new Error('This belongs inside a chat room');
  return room;
}

type Said = Pick<Message, 'speakerId'> & Partial<Pick<Message, 'emotion'>>;

/** With the expression that fits as its portrait. */
export function speakerOf({ cast }: Room, { speakerId, emotion = 'neutral' }: Said): Partner | null {
  const speaker = cast.find(({ id }) => id === speakerId);
  if (!speaker) return null;
  return {
    ...speaker,
    portrait: (emotion !== 'neutral' && speaker.expressions[emotion]) || speaker.portrait,
  };
}

/** How the character of a one-to-one chat looks after its latest reply. */
export function presentPortrait(room: Room): string | null {
  const last = room.messages.findLast(({ speakerId, status }) => speakerId && status !== 'pending');
  return ((last && speakerOf(room, last)) ?? room.cast[0])?.portrait ?? null;
}

/** The paid reply that is being written. A free remark gives way to whatever the user does. */
export function replyInProgress({ messages }: Room): Message | undefined {
  const last = messages.at(-1);
  return last?.status === 'pending' && last.kind === 'normal' ? last : undefined;
}

/**
 * Addresses within the room, which keep the reader's place in it. With no dialog, the room itself. Those `about` a
 * message that new ones have pushed off the page load it again.
 */
export function useRoomLink(about?: Message): (dialog?: string, params?: Record<string, string>) => string {
  const { path, messages } = useRoom();
  const [search] = useSearchParams();
  const isPushedOff = about && about.seq < (messages[0]?.seq ?? 0);
  const from = isPushedOff ? String(Math.max(1, about.seq - chatLimits.pageSize)) : search.get('from');
  return (dialog, params) => {
    const query = new URLSearchParams({ ...(from && { from }), ...params }).toString();
    return `${path}${dialog ? `/${dialog}` : ''}${query && `?${query}`}`;
  };
}

const linesAbove = 5;

/** The address that opens the room at one message. */
export function linkToMessage({ path }: Room, seq: number): string {
  return `${path}?from=${Math.max(1, seq - linesAbove)}#m${seq}`;
}
