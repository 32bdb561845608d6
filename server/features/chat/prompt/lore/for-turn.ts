import { and, desc, eq, isNotNull, lt } from 'drizzle-orm';
import { messages, type LoreTimers, type RecallTrace } from '#db/schema/chat/chat.ts';
import type { CardData } from '#domain/characters/cards/card.ts';
import { depthNoteOf, rulesOf, type ChatNote, type Place } from '#domain/characters/cards/lore-rules.ts';
import { standardBook } from '#domain/characters/cards/lorebook.ts';
import { renderText } from '#domain/characters/cards/render.ts';
import { truncate } from '#domain/text.ts';
import { asData, makeTextsSafe } from '#server/features/base/index.ts';
import type { Services } from '#server/platform/context.ts';
import type { PromptMessage } from '#server/providers/model/types.ts';
import type { ReplyPlace } from '../../views.ts';
import { fireLore, isTimed, type LoreTurn } from './fire.ts';

const noteLength = 2000;

/** What a card adds to one turn's prompt. */
export interface TurnLore {
  /** The entries of each place outside the messages, as one block. */
  blocks: Partial<Record<Place, string>>;
  notes: ChatNote[];
  trace: Pick<RecallTrace, 'lore' | 'loreTimers'>;
}

export const noLore: TurnLore = { blocks: {}, notes: [], trace: { lore: [] } };

/** Each reply keeps its own timers, so one that is deleted or written again takes its effects with it. */
async function timersBefore({ db }: Services, reply: ReplyPlace): Promise<LoreTimers | undefined> {
  const [previous] = await db
    .select({ recalled: messages.recalled })
    .from(messages)
    .where(
      and(
        eq(messages.conversationId, reply.conversationId),
        lt(messages.seq, reply.seq),
        eq(messages.shown, true),
        eq(messages.speakerId, reply.speakerId ?? ''),
        isNotNull(messages.recalled),
      ),
    )
    .orderBy(desc(messages.seq))
    .limit(1);
  return previous?.recalled?.loreTimers;
}

/** Macros put these texts together only now, so they are held to the rules here, for the `youngest` who takes part. */
export async function loreForTurn(
  services: Services,
  reply: ReplyPlace,
  card: CardData,
  { youngest, hasNote, ...turn }: LoreTurn & { youngest: number; hasNote: boolean },
): Promise<TurnLore> {
  const book = card.character_book && standardBook(card.character_book);
  const hasTimers = book?.entries.some((entry) => isTimed(rulesOf(entry)));
  const earlier = hasTimers ? await timersBefore(services, reply) : undefined;
  const { fired = [], timers } = book ? fireLore(book, { ...turn, timers: earlier }) : {};

  const safe = (text: string): string => text && makeTextsSafe(youngest, text);
  const at = (place: Place): typeof fired => fired.filter(({ rules }) => rules.place === place);
  const textAt = (place: Place): string =>
    safe(
      at(place)
        .map(({ text }) => text)
        .join('\n\n'),
    );
  const note = depthNoteOf(card);
  const noteText = hasNote ? safe(truncate(renderText(note.text, turn.setting), noteLength)) : '';
  const notes = [
    { ...note, text: textAt('beforeNote') },
    { ...note, text: noteText },
    { ...note, text: textAt('afterNote') },
    ...at('inChat').map(({ text, rules: { depth, role } }) => ({ text: safe(text), depth, role })),
  ].filter(({ text }) => text);

  const block = (text: string): string => text && asData('lore', text);
  const last = notes.filter(({ depth }) => depth === 0).map(({ text }) => text);
  return {
    blocks: {
      beforeCharacter: block(textAt('beforeCharacter')),
      afterCharacter: block(textAt('afterCharacter')),
      beforeExamples: block(textAt('beforeExamples')),
      afterExamples: block(textAt('afterExamples')),
      // Nothing follows the user's message as a message, where it would begin the reply or pass for theirs.
      withNotes: block([textAt('withNotes'), ...last].filter(Boolean).join('\n\n')),
    },
    notes: notes.filter(({ depth }) => depth > 0),
    trace: {
      lore: fired.flatMap(({ entry, rules }) => (rules.isConstant ? [] : entry.keys.slice(0, 1))),
      loreTimers: hasTimers ? timers : undefined,
    },
  };
}

/** A card never speaks with the system's authority, so a note of that role is data in a user's turn. */
function toMessage({ text, role }: ChatNote): PromptMessage {
  if (role === 'assistant') return { role, text };
  const data = asData('lore', text);
  return { role: 'user', text: role === 'user' ? data : `(A note. The user did not write this.)\n${data}` };
}

/** A note that is deeper than the chat is long comes first. */
export function withNotes(chat: PromptMessage[], notes: ChatNote[]): PromptMessage[] {
  const before = (index: number): PromptMessage[] =>
    notes
      .filter(({ depth }) => Math.max(0, chat.length - depth) === index)
      .map((note) => ({ ...toMessage(note), moves: true }));
  return [...chat.flatMap((message, index) => [...before(index), message]), ...before(chat.length)];
}
