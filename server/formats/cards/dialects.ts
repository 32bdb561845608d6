import type { z } from 'zod';
import { cardSchema, type Card } from '#domain/characters/cards/card.ts';
import { isRecord, texts } from '#domain/characters/cards/fields.ts';
import { lorebookSchema, type Lorebook } from '#domain/characters/cards/lorebook.ts';
import { truncate } from '#domain/text.ts';
import { AppError } from '#server/platform/errors.ts';

export type Fields = Record<string, unknown>;

const firstFields = ['name', 'description', 'personality', 'scenario', 'first_mes', 'mes_example'] as const;

/** A card's fields, by the names that TextGen, Agnai and other apps give them. */
const otherNames = {
  name: ['char_name'],
  description: ['char_persona', 'context', 'persona'],
  scenario: ['world_scenario'],
  first_mes: ['char_greeting', 'greeting', 'first_message', 'firstMessage'],
  mes_example: ['example_dialogue', 'example_dialogs', 'sampleChat', 'exampleMessage'],
  alternate_greetings: ['alternateGreetings'],
  system_prompt: ['systemPrompt'],
  post_history_instructions: ['postHistoryInstructions'],
  character_book: ['characterBook'],
  creator_notes: ['creatorcomment', 'creatorNotes'],
  character_version: ['characterVersion'],
};

export function validate<Output>(schema: z.ZodType<Output>, value: unknown): Output {
  const result = schema.safeParse(value);
  // Through JSON, so that a field that was null is absent, as it will be once stored.
  if (result.success) return JSON.parse(JSON.stringify(result.data)) as Output;
  const [issue] = result.error.issues;
  const field = truncate(issue?.path.join('.') ?? '', 100);
  if (issue?.code !== 'too_big') throw new AppError('files.fieldInvalid', { params: { field } });
  throw new AppError('files.fieldTooMany', { params: { field, max: Number(issue.maximum) } });
}

/** Agnai's persona is lists of words under labels, or one text. Its `description` is a note for people. */
function fromAgnai(fields: Fields): Fields {
  const { persona, description, insert, ...rest } = fields;
  if (!isRecord(persona) || !isRecord(persona.attributes)) return fields;
  const lines = Object.entries(persona.attributes).map(([label, value]) => {
    const items = validate(texts, value);
    return label === 'text' ? items.join('\n') : `${label}: ${items.join(', ')}`;
  });
  return {
    ...rest,
    description: lines.join('\n'),
    creator_notes: rest.creator_notes || description,
    extensions: {
      ...(isRecord(rest.extensions) && rest.extensions),
      ...(isRecord(insert) && { depth_prompt: insert }),
    },
  };
}

/** A field under another name moves to ours, unless ours holds something else. */
function withStandardNames(fields: Fields): Fields {
  const data = { ...fromAgnai(fields) };
  const moved = new Set<string>();
  for (const [ours, theirs] of Object.entries(otherNames))
    for (const name of theirs) {
      if (!(name in data) || (isRecord(data[name]) && ours !== 'character_book')) continue;
      data[ours] ||= data[name];
      if (data[ours] === data[name]) moved.add(name);
    }
  data.character_book = bookIn(data.character_book) ?? data.character_book;
  return Object.fromEntries(Object.entries(data).filter(([name]) => !moved.has(name)));
}

function bookIn(json: unknown): unknown {
  if (!isRecord(json)) return undefined;
  if (json.spec === 'lorebook_v3') return json.data;
  if (json.type === 'risu' && Array.isArray(json.data)) return { entries: json.data };
  if (!isRecord(json.entries) && !Array.isArray(json.entries)) return undefined;
  if (json.kind !== 'memory' && !('lorebookVersion' in json)) return json;
  // In Agnai and NovelAI, an entry calls up no other unless asked to.
  const { scanDepth, tokenBudget, recursiveScanning = false, ...book } = json;
  return { scan_depth: scanDepth, token_budget: tokenBudget, recursive_scanning: recursiveScanning, ...book };
}

function fromFlat(json: Fields): Fields {
  const data = withStandardNames(json);
  // All kinds of JSON have a name and a description.
  const known = firstFields.filter((name) => name in data);
  const isCard =
    known.some((name) => name !== 'name' && name !== 'description') ||
    (known.length === 2 && (Object.keys(json).length === 2 || data.description !== json.description));
  if (!isCard) throw new AppError('files.notACard');
  return { data };
}

/** Editors repeat the V1 fields beside `data`. Those copies would go stale, so they are not kept. */
function fromWrapped(json: Fields, data: Fields): Fields {
  const isCopy = (key: string): boolean => firstFields.some((name) => name === key);
  const outer = Object.entries(json).filter(([key]) => key !== 'spec' && key !== 'spec_version');
  const copies = Object.fromEntries(outer.filter(([key]) => isCopy(key)));
  const others = Object.fromEntries(outer.filter(([key]) => !isCopy(key)));
  return { ...others, data: withStandardNames({ ...copies, ...data }) };
}

function wrappedData({ data, spec }: Fields): Fields | undefined {
  const isCard = typeof spec === 'string' && /^chara_card/i.test(spec);
  return isRecord(data) && ('name' in data || isCard) ? data : undefined;
}

const hasContent = (book: Lorebook | undefined): boolean =>
  book?.entries.some(({ content }) => content.trim()) ?? false;

function isEmpty({ data }: Card): boolean {
  const written = [...firstFields.slice(1), 'system_prompt', 'post_history_instructions'] as const;
  return (
    !written.some((name) => data[name].trim()) && !hasContent(data.character_book) && !data.extensions.inyeon
  );
}

/** The admin's export, which is one flat record with a section for the personality. */
export function isSheetFile(json: unknown): json is Fields {
  return (
    isRecord(json) &&
    isRecord(json.personality) &&
    !['first_mes', 'char_greeting', 'first_message'].some((name) => name in json)
  );
}

export function toCard(json: unknown): Card {
  if (!isRecord(json)) throw new AppError('files.notACard');
  if (bookIn(json) && !('first_mes' in json)) throw new AppError('files.lorebookNotCard');
  const data = wrappedData(json);
  const card = validate(cardSchema, data ? fromWrapped(json, data) : fromFlat(json));
  card.data.name = (card.data.name.trim() || (card.data.nickname?.trim() ?? '')).replace(/[\n\t]+/g, ' ');
  if (card.data.name === '') throw new AppError('files.cardHasNoName');
  if (isEmpty(card)) throw new AppError('files.cardIsEmpty');
  return card;
}

/** A stand-alone lorebook, or the one inside a card. */
export function toLorebook(json: unknown): Lorebook {
  const data = isRecord(json) && isRecord(json.data) ? json.data : json;
  const found =
    bookIn(json) ?? (isRecord(data) ? (data.character_book ?? bookIn(data.characterBook)) : undefined);
  if (!found) throw new AppError('files.notALorebook');
  const book = validate(lorebookSchema, found);
  if (!hasContent(book)) throw new AppError('files.lorebookIsEmpty');
  return book;
}
