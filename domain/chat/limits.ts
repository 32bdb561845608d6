import { megabyte } from '../bodies.ts';

export const chatLimits = {
  message: { min: 1, max: 4000 },
  /** When it is edited. A reply grows past a message's limit by being continued. */
  reply: { min: 1, max: 20_000 },
  /** The longest reply that can be continued. */
  continued: 8000,
  note: { max: 500 },
  hint: { max: 200 },
  savedPersonas: 30,
  pageSize: 50,
  /** The most messages on screen at once, when reading back through a chat. */
  stretch: 200,
  query: { min: 1, max: 100 },
  personaName: { max: 20 },
  personaAbout: { max: 500 },
  title: { max: 40 },
  /** Of one member with one character, and of one group with its branches. */
  chats: 200,
  pinned: 20,
  /** How many of a card's alternate greetings are offered. */
  openings: 100,
  /** The most messages that one rewind takes away, since its undo holds them all. */
  rewound: 10_000,
  /** Each day, before the chat-start price is asked. */
  freeStarts: 3,
  tarotQuestion: { min: 1, max: 200 },
} as const;

export const importLimits = {
  bytes: 64 * megabyte,
  /** Of all a member's imports in 24 hours, since they are stored and indexed at no charge. */
  bytesInDay: 128 * megabyte,
  messages: 50_000,
  /** Of one message, and of the whole file. */
  alternatives: { each: 200, all: 200_000 },
} as const;

export const memoryLimits = {
  fact: { min: 1, max: 200 },
  summary: { min: 1, max: 1500 },
  pinned: 10,
} as const;

export const groupLimits = {
  members: { min: 2, max: 5 },
  repliesPerTurn: 3,
  title: { max: 40 },
} as const;

/** The scene takes the place of the episode's first 1,000 characters in a prompt, so a play costs what a cast's chat does. */
export const playLimits = {
  role: { min: 1, max: 100 },
  scene: { min: 1, max: 1000 },
  members: groupLimits.members.max,
} as const;

/** A whole reply that is still in mind, and has room to grow. */
export function canContinue(reply: {
  sender: string;
  kind: string;
  status: string;
  forgotten: boolean;
  text: string;
}): boolean {
  const isReply = reply.sender === 'character' && reply.kind === 'normal' && reply.status === 'done';
  return isReply && !reply.forgotten && reply.text.length <= chatLimits.continued;
}
