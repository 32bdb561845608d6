import type { z } from 'zod';
import { cardSchema, type Card } from '#domain/cards/card.ts';
import { isRecord } from '#domain/cards/fields.ts';
import { lorebookSchema, type Lorebook } from '#domain/cards/lorebook.ts';
import { cleanText, truncate } from '#domain/text.ts';
import { AppError } from '#server/platform/errors.ts';
import { tooLarge } from '../bytes.ts';
import { decodeText } from '../text.ts';
import { cardLimits } from './limits.ts';

type Fields = Record<string, unknown>;

/** The V1 fields, each with the name that it had in the editors before V1. */
const olderNames = {
  name: 'char_name',
  description: 'char_persona',
  personality: undefined,
  scenario: 'world_scenario',
  first_mes: 'char_greeting',
  mes_example: 'example_dialogue',
};

/** Every string as we store text, so that the whole card fits a JSON column. */
function clean(value: unknown, depth = 0): unknown {
  if (depth > cardLimits.depth) throw new AppError('files.tooComplex');
  if (typeof value === 'string') return cleanText(value);
  if (Array.isArray(value)) return value.map((item) => clean(item, depth + 1));
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(
    ([key, item]) => [cleanText(key), clean(item, depth + 1)] as const,
  );
  return Object.fromEntries(entries.filter(([key]) => key !== '__proto__'));
}

export function parseJson(bytes: Buffer): unknown {
  if (bytes.length > cardLimits.textBytes) throw tooLarge('files.cardTextTooLarge', cardLimits.textBytes);
  // A card copied out of a chat with a model still has its code fence.
  const text = decodeText(bytes)
    .trim()
    .replace(/^```\w*|```$/g, '');
  if (text === '') throw new AppError('files.empty');
  try {
    return clean(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const position = /position (\d+)/.exec(error.message)?.[1];
    if (position === undefined) throw new AppError('files.jsonInvalid');
    const line = text.slice(0, Number(position)).split(/\r\n?|\n/).length;
    throw new AppError('files.jsonInvalidAt', { params: { line } });
  }
}

function validate<Output>(schema: z.ZodType<Output>, value: unknown): Output {
  const result = schema.safeParse(value);
  // Through JSON, so that a field that was null is absent, as it will be once stored.
  if (result.success) return JSON.parse(JSON.stringify(result.data)) as Output;
  const [issue] = result.error.issues;
  const field = truncate(issue?.path.join('.') ?? '', 100);
  if (issue?.code !== 'too_big') throw new AppError('files.fieldInvalid', { params: { field } });
  throw new AppError('files.fieldTooMany', { params: { field, max: Number(issue.maximum) } });
}

function bookIn(json: unknown): unknown {
  if (!isRecord(json)) return undefined;
  if (json.spec === 'lorebook_v3') return json.data;
  return isRecord(json.entries) || Array.isArray(json.entries) ? json : undefined;
}

function fromFlat(json: Fields): Fields {
  const data = { ...json };
  for (const [name, older] of Object.entries(olderNames)) {
    if (older && older in json) data[name] ||= json[older];
  }
  data.creator_notes ??= json.creatorcomment;
  // All kinds of JSON have a name and a description.
  const known = Object.keys(olderNames).filter((name) => name in data);
  const isCard =
    known.some((name) => name !== 'name' && name !== 'description') ||
    (known.length === 2 && Object.keys(json).length === 2);
  if (!isCard) throw new AppError('files.notACard');
  return { data };
}

/** Editors repeat the V1 fields beside `data`. Those copies would go stale, so they are not kept. */
function fromWrapped(json: Fields, data: Fields): Fields {
  const outer = Object.entries(json).filter(([key]) => key !== 'spec' && key !== 'spec_version');
  const copies = Object.fromEntries(outer.filter(([key]) => Object.hasOwn(olderNames, key)));
  const others = Object.fromEntries(outer.filter(([key]) => !Object.hasOwn(olderNames, key)));
  return { ...others, data: { ...copies, ...data } };
}

export function toCard(json: unknown): Card {
  if (!isRecord(json)) throw new AppError('files.notACard');
  if (bookIn(json) && !('first_mes' in json)) throw new AppError('files.lorebookNotCard');
  const { data, spec } = json;
  const isWrapped =
    isRecord(data) && ('name' in data || (typeof spec === 'string' && /^chara_card/i.test(spec)));
  const card = validate(cardSchema, isWrapped ? fromWrapped(json, data) : fromFlat(json));
  card.data.name = (card.data.name.trim() || (card.data.nickname?.trim() ?? '')).replace(/[\n\t]+/g, ' ');
  if (card.data.name === '') throw new AppError('files.cardHasNoName');
  return card;
}

/** A stand-alone lorebook, or the one inside a card. */
export function toLorebook(json: unknown): Lorebook {
  const data = isRecord(json) && isRecord(json.data) ? json.data : json;
  const book = bookIn(json) ?? (isRecord(data) ? data.character_book : undefined);
  if (!book) throw new AppError('files.notALorebook');
  return validate(lorebookSchema, book);
}
