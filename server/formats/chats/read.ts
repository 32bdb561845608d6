// Reads SillyTavern's .jsonl and our own JSON export into the same messages.
import { z } from 'zod';
import { chatLimits, importLimits } from '#domain/chat/limits.ts';
import { cleanText, textLength } from '#domain/text.ts';
import { AppError, type ErrorCode } from '#server/platform/errors.ts';
import type { TextParams } from '#server/platform/i18n.ts';
import { decodeText } from '../text.ts';
import { dateReader } from './dates.ts';

/** Where a fault is: a line of a .jsonl file, or a message of a JSON file, from 1. */
export interface Place {
  number: number;
  context: 'line' | 'message';
}

export interface ChatEntry {
  isUser: boolean;
  name: string;
  /** Every version in its order, of which `chosen` is on screen. */
  texts: string[];
  chosen: number;
  /** In milliseconds. */
  sentAt: number | undefined;
  forgotten: boolean;
  isProse?: boolean;
}

const date = z.union([z.string(), z.number()]).nullish();
const versions = z.array(z.string().nullable()).nullish();
/** Old files have these as text. */
const flag = z.union([z.boolean(), z.stringbool()]).nullish();

const tavernMessage = z
  .object({
    name: z.string().nullish(),
    is_user: flag,
    is_system: flag,
    mes: z.string(),
    send_date: date,
    swipes: versions,
    swipe_id: z.int().nullish(),
  })
  .transform((line) => ({
    sender: line.is_user ? 'user' : 'character',
    name: line.name,
    text: line.mes,
    sentAt: line.send_date,
    alternatives: line.swipes,
    chosen: line.swipe_id,
    // It stays on screen there, and out of prompts.
    forgotten: line.is_system,
    isProse: undefined,
  }));

const ownMessage = z.object({
  sender: z.enum(['user', 'character']),
  name: z.string().nullish(),
  text: z.string(),
  sentAt: date,
  alternatives: versions,
  chosen: z.int().nullish(),
  forgotten: flag,
  isProse: z.boolean().optional(),
});

export function faultAt(place: Place, code: ErrorCode, params?: TextParams): AppError {
  return new AppError(code, { params: { ...place, ...params } });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isHeader(value: unknown): boolean {
  const has = (key: string): boolean => key in Object(value);
  return !has('mes') && ['user_name', 'character_name', 'chat_metadata'].some(has);
}

function* recordsOf(text: string): Generator<[Place, unknown]> {
  const whole = parsed(text);
  const listed: unknown = Array.isArray(whole) ? whole : (Object(whole) as { messages?: unknown }).messages;
  if (Array.isArray(listed)) {
    for (const [index, value] of listed.entries()) yield [{ number: index + 1, context: 'message' }, value];
    return;
  }
  const lines = text.split(/\r\n?|\n/);
  const first = lines.find((line) => line.trim())?.trim() ?? '';
  // A document that is set out over many lines has no line to blame.
  if (whole === undefined && /^[[{]$/.test(first)) throw new AppError('files.jsonInvalid');
  if (!first.startsWith('{') || first === '{') throw new AppError('files.notAChat');
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    const value = parsed(line);
    if (value === undefined) throw new AppError('files.jsonInvalidAt', { params: { line: index + 1 } });
    yield [{ number: index + 1, context: 'line' }, value];
  }
}

/** The messages that say something, in order. Throws at the first that cannot be read. */
export function* readChat(content: Buffer, timeZone: string): Generator<[Place, ChatEntry]> {
  const readDate = dateReader(timeZone);
  const tidy = (text: string | null | undefined): string => cleanText(text ?? '').trim();
  const seen = { messages: 0, versions: 0 };
  for (const [place, record] of recordsOf(decodeText(content))) {
    if (isHeader(record)) continue;
    const result = ('sender' in Object(record) ? ownMessage : tavernMessage).safeParse(record);
    if (!result.success)
      throw faultAt(place, 'files.chatFieldInvalid', {
        field: String(result.error.issues[0]?.path[0] ?? 'mes'),
      });
    const { sender, name, text, sentAt: written, alternatives, forgotten, isProse } = result.data;

    const all = sender === 'user' ? [] : (alternatives ?? []).map(tidy);
    const at = Math.max(0, Math.min(result.data.chosen ?? 0, all.length));
    // An edit changes the text on screen, and not always its entry in the list.
    all[at] = tidy(text);
    const texts = all.filter(Boolean);
    if (texts.length === 0) continue;

    const { each, all: most } = importLimits.alternatives;
    if (texts.some((version) => textLength(version) > chatLimits.reply.max))
      throw faultAt(place, 'files.chatMessageTooLong', { max: chatLimits.reply.max });
    if ((seen.messages += 1) > importLimits.messages)
      throw new AppError('files.chatTooLong', { params: { max: importLimits.messages } });
    if (texts.length > each || (seen.versions += texts.length) > most)
      throw faultAt(place, 'files.chatTooManyVersions', { each, max: most });
    const sentAt = written ? readDate(written) : undefined;
    if (Number.isNaN(sentAt))
      throw faultAt(place, 'files.chatDateInvalid', { value: String(written).slice(0, 40) });

    const chosen = Math.min(all.slice(0, at).filter(Boolean).length, texts.length - 1);
    const entry = { isUser: sender === 'user', name: tidy(name), texts, chosen, sentAt, isProse };
    yield [place, { ...entry, forgotten: Boolean(forgotten) }];
  }
  if (seen.messages === 0) throw new AppError('files.notAChat');
}
