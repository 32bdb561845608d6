import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { conversations, messages } from '#db/schema/chat/chat.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { indexItems } from '#server/features/ai/recall/store.ts';
import { paid } from '#server/features/billing/index.ts';
import { startPrice } from '#server/features/chat/start.ts';
import type { RouterInputs } from '#server/router.ts';
import type { Member, Site } from './site.ts';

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

/** Leaves the member so many of today's free chat starts. */
export async function spendFreeStarts(member: Member, left = 0) {
  const ctx = await member.context();
  for (let used = left; used < chatLimits.freeStarts; used++)
    await paid(
      ctx,
      { ...startPrice(ctx), requestId: randomUUID(), request: used },
      { produce: async () => {}, save: async (_product, { id }) => ({ id, title: '대화', url: '/chat' }) },
    );
}

/** Adds a long past to a one-to-one chat that has begun, the user and the character taking turns. Returns the ids. */
export async function fillChat(site: Site, member: Member, chatId: string, texts: string[]) {
  return fillConversation(site.services, (await member.api.chat.settings({ chatId })).conversationId!, texts);
}

export async function fillConversation(services: Site['services'], conversationId: string, texts: string[]) {
  const { db, clock } = services;
  const [chat] = await db.select().from(conversations).where(eq(conversations.id, conversationId));
  const now = clock.now().getTime();
  const rows = texts.map((text, index) => ({
    id: randomUUID(),
    conversationId,
    seq: chat!.lastSeq + index + 1,
    ...(index % 2
      ? { sender: 'character' as const, speakerId: chat!.characterId }
      : { sender: 'user' as const }),
    text,
    status: 'done' as const,
    createdAt: new Date(now - (texts.length - index) * 1000),
  }));
  for (let start = 0; start < rows.length; start += 1000)
    await db.insert(messages).values(rows.slice(start, start + 1000));
  const items = rows.map(({ id, seq, sender, createdAt, text }) => ({
    id,
    position: seq,
    speaker: sender,
    at: createdAt,
    text,
  }));
  await indexItems(services, conversationId, items);
  await db
    .update(conversations)
    .set({ lastSeq: chat!.lastSeq + rows.length })
    .where(eq(conversations.id, conversationId));
  return rows.map(({ id }) => id);
}

const things = ['날씨', '버스', '점심', '드라마', '산책', '숙제', '청소', '노래', '게임', '커피', '운동'];

export function smallTalk(count: number) {
  return Array.from(
    { length: count },
    (_, index) =>
      `오늘은 ${things[index % 11]} 얘기랑 ${things[(index * 7 + 3) % 11]} 얘기를 했지 (${index})`,
  );
}
