import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import { messages } from '#db/schema/chat/chat.ts';
import { memories } from '#db/schema/chat/memory.ts';
import { only } from '#db/sql.ts';
import { sentencesOf } from '#domain/chat/narration.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { Memory } from '../known.ts';
import { withReplies } from '../store.ts';
import { areLinked, chatsOf, messagesWith, type Chat, type Said } from './search.ts';
import { contradicts, mentions, valueOf, type Value } from './value.ts';
import type { TellingWord } from './words.ts';

/** Where one chat holds a fact's value. */
export interface Traces {
  chat: Chat;
  messages: Said[];
  /** A reply that is being written may have the value in its prompt, and what it will say is not known yet. */
  pendingIds: string[];
  /** The model's facts and summaries, which go. */
  notes: Memory[];
  /** The user's own, which stay, with the sentences that no prompt may hold. */
  own: { memory: Memory; sentences: string[] }[];
  inStory: boolean;
  inPersona: boolean;
}

/** A word that this many earlier messages used, without the value, is not what the fact told. */
const everydayUses = 3;

/** Facts with those that they replaced, which would otherwise hold again. */
function withReplaced(facts: Memory[], all: Memory[]): Memory[] {
  const chain = new Set(facts);
  for (const { id } of chain) for (const older of all) if (older.replacedBy === id) chain.add(older);
  return [...chain];
}

function memoriesIn({ db }: UserContext, chat: Chat): Promise<Memory[]> {
  return db
    .select()
    .from(memories)
    .where(and(eq(memories.conversationId, chat.id), ne(memories.text, '')));
}

function tellingOf(fact: Memory, { sure, likely }: Value, said: Said[]): TellingWord[] {
  const earlier = said.filter(
    ({ seq, createdAt, text }) =>
      (fact.fromSeq > 0 ? seq < fact.fromSeq : createdAt < fact.createdAt) && !mentions(sure, text),
  );
  const isRare = (word: TellingWord): boolean =>
    earlier.filter(({ text }) => mentions([word], text)).length < everydayUses;
  return [...sure, ...likely.filter(isRare)];
}

async function tracesIn(
  ctx: UserContext,
  chat: Chat,
  words: TellingWord[],
  said: Said[],
  fact: Memory,
): Promise<Traces> {
  const all = await memoriesIn(ctx, chat);
  const telling = all.filter(({ id, text }) => id !== fact.id && mentions(words, text));
  const pending = await ctx.db
    .select({ id: messages.id })
    .from(messages)
    .where(and(eq(messages.conversationId, chat.id), sql`${messages.status} = 'pending'`));
  return {
    chat,
    messages: said,
    pendingIds: pending.map(({ id }) => id),
    notes: withReplaced(
      telling.filter(({ byUser }) => !byUser),
      all.filter(({ id, byUser }) => !byUser && id !== fact.id),
    ),
    own: telling
      .filter(({ byUser }) => byUser)
      .map((memory) => ({
        memory,
        sentences: sentencesOf(memory.text).flatMap((part) => (mentions(words, part) ? [part.trim()] : [])),
      })),
    inStory: chat.story !== null && mentions(words, JSON.stringify(Object.values(chat.story))),
    inPersona: mentions(words, `${chat.personaAbout}\n${chat.note}`),
  };
}

/**
 * The chats that this one's characters draw on, and those to which another character has carried the value from a
 * group. Where the user told that character themselves, it is a memory of its own, and stays.
 */
async function tracesElsewhere(
  ctx: UserContext,
  home: Chat,
  chats: Chat[],
  words: TellingWord[],
  fact: Memory,
): Promise<Traces[]> {
  const read = async (chat: Chat): Promise<Traces> =>
    tracesIn(ctx, chat, words, await messagesWith(ctx, chat, words), fact);
  const found: Traces[] = [];
  const left = new Set(chats.filter((chat) => chat !== home));
  for (const chat of left) if (areLinked(home, chat) && left.delete(chat)) found.push(await read(chat));
  for (const {
    chat: group,
    messages: [heard],
  } of found)
    for (const chat of left) {
      if (!heard || !areLinked(group, chat)) continue;
      left.delete(chat);
      const traces = await read(chat);
      const [first] = traces.messages;
      const isEcho = first?.sender === 'character' && first.createdAt >= heard.createdAt;
      if (isEcho && traces.own.length === 0) found.push(traces);
    }
  return found;
}

/** All that must leave the characters' minds when a fact is deleted or corrected, its own chat first. Changes nothing. */
export async function planForgetting(ctx: UserContext, fact: Memory, correction?: string): Promise<Traces[]> {
  if (fact.kind !== 'fact') return [];
  const chats = await chatsOf(ctx);
  const home = only(chats.filter(({ id }) => id === fact.conversationId));
  const facts = correction === undefined ? withReplaced([fact], await memoriesIn(ctx, home)) : [fact];
  const sourceIds = facts.flatMap((memory) => memory.sourceIds);
  const sources = await ctx.db.select().from(messages).where(inArray(messages.id, sourceIds));
  const speakers = [ctx.user.displayName, home.personaName, ...home.cast.map(({ name }) => name)];
  const values = facts.map((memory) => {
    // A corrected fact no longer says what its sources did.
    const texts = sources.flatMap(({ id, text }) =>
      !memory.byUser && memory.sourceIds.includes(id) ? [text] : [],
    );
    return { memory, ...valueOf({ text: memory.text, sources: texts }, speakers, correction) };
  });
  const candidates = values.flatMap(({ sure, likely }) => [...sure, ...likely]);
  if (correction !== undefined && candidates.length === 0 && !contradicts(correction, fact.text)) return [];

  const said = await messagesWith(ctx, home, candidates);
  const words = values.flatMap((value) => tellingOf(value.memory, value, said));
  const gone = new Map(
    [
      ...said.filter(({ text }) => mentions(words, text)),
      ...(await withReplies(ctx, home.id, sourceIds)),
    ].map((message) => [message.id, message]),
  );
  const here = await tracesIn(
    ctx,
    home,
    words,
    [...gone.values()].sort((a, b) => a.seq - b.seq),
    fact,
  );
  here.notes = [...new Set([...here.notes, ...facts.slice(1)])];
  return [here, ...(await tracesElsewhere(ctx, home, chats, words, fact))];
}
