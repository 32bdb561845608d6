import { randomUUID } from 'node:crypto';
import type { RouterInputs } from '#server/router.ts';
import type { Member } from './site.ts';

/** Follows a reply to its end, and returns it with the pieces that arrived on the way. */
export async function followToEnd({ api }: Member, replyId: string, offset = 0) {
  const pieces: string[] = [];
  for await (const event of await api.chat.follow({ replyId, offset })) {
    if (event.type === 'end') return { ...event.reply, pieces };
    if (event.type === 'text') pieces.push(event.text);
  }
  throw new Error('The stream closed before the reply ended');
}

export async function say(
  member: Member,
  characterId: string,
  message: string,
  input: Partial<RouterInputs['chat']['send']> = {},
) {
  const { reply } = await member.api.chat.send({ characterId, id: randomUUID(), message, ...input });
  return followToEnd(member, reply!.id);
}
