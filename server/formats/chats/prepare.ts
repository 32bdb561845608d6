import { randomUUID } from 'node:crypto';
import { expandMacros } from '#domain/characters/cards/macros.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { replySizes } from '#domain/chat/style.ts';
import { textLength, truncate } from '#domain/text.ts';
import { AppError } from '#server/platform/errors.ts';
import { toBuffer } from '../bytes.ts';
import { readChat, type ChatEntry } from './read.ts';

/** One row of `messages`, as far as a file decides it. */
export interface ImportedMessage {
  id: string;
  seq: number;
  variant: number;
  shown: boolean;
  isUser: boolean;
  text: string;
  forgotten: boolean;
  isProse: boolean;
  sentAt: number;
}

interface Order {
  content: Uint8Array;
  timeZone: string;
  now: number;
  names: { char: string; user: string };
  involvesMinor: boolean;
  skipRefused: boolean;
}

export interface PreparedChat {
  /** Each is JSON of `ImportedMessage[]`, as bytes, so that the main thread takes in one at a time. */
  batches: Uint8Array[];
  count: number;
  skipped: number;
  firstAt: number;
  /** What the file calls the user, where that can be a persona's name. */
  personaName: string;
}

const batchCharacters = 40_000;
const batchRows = 200;

function commonest(names: string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}

function inBatches(rows: ImportedMessage[]): Uint8Array[] {
  const batches: Uint8Array[] = [];
  let [start, size] = [0, 0];
  for (const [index, { text }] of rows.entries()) {
    size += text.length;
    if (size < batchCharacters && index + 1 - start < batchRows && index < rows.length - 1) continue;
    batches.push(new TextEncoder().encode(JSON.stringify(rows.slice(start, index + 1))));
    [start, size] = [index + 1, 0];
  }
  return batches;
}

/** Reads a chat's file, holds each text to the rules of a live chat, and numbers what is left. */
export async function prepareChat(order: Order): Promise<PreparedChat> {
  const { content, timeZone, now, involvesMinor, skipRefused } = order;
  // Loaded when asked for, since few tasks need the safety rules.
  const { refusalOf } = await import('#server/features/base/index.ts');
  const entries: ChatEntry[] = [];
  let skipped = 0;
  for (const [place, entry] of readChat(toBuffer(content), timeZone)) {
    const refusals = entry.texts.map((text) => refusalOf(`${entry.name}\n${text}`, { involvesMinor }));
    const refusal = refusals.find(Boolean);
    if (refusal && !skipRefused)
      throw new AppError('files.chatRefused', { params: { ...place, phrase: refusal.phrase } });
    skipped += refusals.filter(Boolean).length;
    if (refusals[entry.chosen]) continue;
    const fit = (texts: string[]): string[] => texts.filter((_text, index) => !refusals[index]);
    entries.push({
      ...entry,
      texts: fit(entry.texts),
      chosen: fit(entry.texts.slice(0, entry.chosen)).length,
    });
  }
  if (entries.length === 0) throw new AppError('files.chatAllRefused');

  const nameOf = (isUser: boolean): string =>
    commonest(entries.filter((entry) => entry.isUser === isUser).map(({ name }) => name));
  const [speaker, called] = [nameOf(false), nameOf(true)];
  const personaName =
    /^(?:user|you)$/i.test(called) || textLength(called) > chatLimits.personaName.max ? '' : called;
  const names = { ...order.names, user: personaName || order.names.user };
  let sentAt = entries.find((entry) => entry.sentAt)?.sentAt ?? now;

  const rows = entries.flatMap(({ isUser, name, texts, chosen, forgotten, isProse, ...entry }, index) => {
    sentAt = Math.min(entry.sentAt ?? sentAt, now);
    // The chat has one character, so what anyone else said keeps their name.
    const label = isUser || !name || name === speaker ? '' : `${truncate(name, 40)}: `;
    return texts.map((text, variant) => ({
      id: randomUUID(),
      seq: index + 1,
      variant,
      shown: variant === chosen,
      isUser,
      // A greeting is saved as the card has it, with its macros.
      text: label + (index === 0 && !isUser ? expandMacros(text, names) : text),
      forgotten,
      isProse: !isUser && (isProse ?? text.length > replySizes.medium.characters),
      sentAt,
    }));
  });
  const firstAt = rows[0]?.sentAt ?? now;
  return { batches: inBatches(rows), count: entries.length, skipped, firstAt, personaName };
}
