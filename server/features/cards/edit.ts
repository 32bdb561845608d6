import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { only } from '#db/sql.ts';
import type { CardData } from '#domain/cards/card.ts';
import { lorebookSchema, type Lorebook, type LoreEntry } from '#domain/cards/lorebook.ts';
import { cardEditLimits } from '#domain/characters/card-limits.ts';
import { lineList } from '#domain/characters/sheet.ts';
import { line, text } from '#domain/schemas.ts';
import {
  byId,
  changeCharacter,
  findEditable,
  writeCharacter,
  type Character,
} from '#server/features/characters/index.ts';
import { assertFieldsAllowed } from '#server/features/safety/index.ts';
import { tooLarge } from '#server/formats/bytes.ts';
import { cardLimits, readLorebook } from '#server/formats/cards/index.ts';
import { defineUndo, type Undoable } from '#server/features/undo/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { once, repeatable } from '#server/platform/once.ts';
import { sha256 } from '#server/platform/secrets.ts';
import { upload } from '#server/platform/upload.ts';
import { storedCard, toV3Card } from './convert.ts';
import { assertCardAllowed } from './safety.ts';

const long = text(cardEditLimits.text);
const keys = lineList(cardEditLimits.keys);
const textsOf = <Text extends z.ZodType>(
  schema: Text,
): Record<
  'scenario' | 'mes_example' | 'system_prompt' | 'post_history_instructions' | 'creator_notes',
  Text
> => ({
  scenario: schema,
  mes_example: schema,
  system_prompt: schema,
  post_history_instructions: schema,
  creator_notes: schema,
});
const flags = { enabled: z.boolean(), constant: z.boolean() };

export const detailsInput = byId.extend({ page: z.int().min(1).max(1000).default(1) });

export const cardDetails = z.object({
  name: z.string(),
  texts: z.object({
    ...textsOf(z.string()),
    nickname: z.string().default(''),
    alternate_greetings: z.array(z.string()),
  }),
  entryCount: z.number(),
  /** One page of the lorebook. An entry's `ref` names it until it changes. */
  entries: z.array(
    z.object({
      ...flags,
      ref: z.string(),
      keys: z.array(z.string()),
      secondary_keys: z.array(z.string()),
      content: z.string(),
    }),
  ),
});

export const textsInput = z
  .object({
    ...textsOf(long),
    nickname: line(cardEditLimits.nickname),
    alternate_greetings: z.array(long).max(cardEditLimits.greetings),
  })
  .partial()
  .extend(byId.shape);

const ref = z.string().max(100);
/** Without a `ref`, the entry is new. */
export const entryInput = byId.extend({
  ...flags,
  ref: ref.optional(),
  keys,
  secondary_keys: keys.default([]),
  content: text({ ...cardEditLimits.text, min: 1 }),
});
export const removalInput = byId.extend({ ref });
export const lorebookInput = byId.extend({ file: upload, ...repeatable });

const bookOf = ({ character_book }: CardData): Lorebook => character_book ?? lorebookSchema.parse({});
const refOf = (entry: LoreEntry): string => sha256(JSON.stringify(entry)).slice(0, 16);

function indexOf(entries: LoreEntry[], wanted: string): number {
  const index = entries.findIndex((entry) => refOf(entry) === wanted);
  if (index < 0) throw new AppError('cards.entryChanged', { status: 409 });
  return index;
}

export async function readDetails(
  ctx: UserContext,
  { id, page }: z.output<typeof detailsInput>,
): Promise<z.input<typeof cardDetails>> {
  const character = await findEditable(ctx, id);
  const { data } = storedCard(character);
  const { entries } = bookOf(data);
  const size = cardEditLimits.entriesPerPage;
  return {
    name: character.name,
    texts: data,
    entryCount: entries.length,
    entries: entries.slice((page - 1) * size, page * size).map((entry) => ({ ...entry, ref: refOf(entry) })),
  };
}

/** A card never grows past what could be imported again. */
function editCard(
  ctx: UserContext,
  id: string,
  edit: (data: CardData, character: Character) => Partial<CardData>,
): Promise<void> {
  return changeCharacter(ctx, { id, action: 'edit-card' }, async (character) => {
    const before = storedCard(character);
    const card = { ...before, data: { ...before.data, ...edit(before.data, character) } };
    const sizeWith = (version: typeof card): number =>
      Buffer.byteLength(JSON.stringify(toV3Card({ ...character, card: version })));
    if (sizeWith(card) > Math.max(cardLimits.textBytes, sizeWith(before)))
      throw tooLarge('files.cardTextTooLarge', cardLimits.textBytes);
    await writeCharacter(ctx, character, { card });
  });
}

function editEntries(
  ctx: UserContext,
  id: string,
  edit: (entries: LoreEntry[], age: number) => LoreEntry[],
): Promise<void> {
  return editCard(ctx, id, (data, { age }) => {
    const book = bookOf(data);
    const entries = edit(book.entries, age);
    if (entries.length > cardEditLimits.entries)
      throw new AppError('cards.tooManyEntries', { params: { max: cardEditLimits.entries } });
    return { character_book: { ...book, entries } };
  });
}

export function updateTexts(ctx: UserContext, { id, ...texts }: z.output<typeof textsInput>): Promise<void> {
  const given = Object.entries({
    ...texts,
    alternate_greetings: texts.alternate_greetings?.filter(Boolean),
  }).filter(([, value]) => value !== undefined);
  return editCard(ctx, id, (_data, { age }) => {
    assertFieldsAllowed(
      age,
      given.filter(([field]) => field !== 'creator_notes'),
    );
    return Object.fromEntries(given);
  });
}

export function saveEntry(
  ctx: UserContext,
  { id, ref: wanted, ...fields }: z.output<typeof entryInput>,
): Promise<void> {
  return editEntries(ctx, id, (entries, age) => {
    if (fields.keys.length === 0 && !fields.constant)
      throw new AppError('cards.keysRequired', { field: 'keys' });
    assertFieldsAllowed(age, [['content', fields.content]]);
    const index = wanted === undefined ? entries.length : indexOf(entries, wanted);
    const before = entries[index];
    // An imported key may have spaces that typing would fold.
    for (const name of ['keys', 'secondary_keys'] as const)
      fields[name] = fields[name].map(
        (key) => before?.[name].find((stored) => keys.element.safeParse(stored).data === key) ?? key,
      );
    // Secondary keys that were switched off in another app stay so, unless they are changed here.
    const keepsKeys = before !== undefined && isDeepStrictEqual(before.secondary_keys, fields.secondary_keys);
    const selective = keepsKeys ? before.selective : fields.secondary_keys.length > 0;
    return entries.toSpliced(
      index,
      1,
      ...lorebookSchema.parse([{ ...before, ...fields, selective }]).entries,
    );
  });
}

export const entryUndo = defineUndo<{ id: string; index: number; entry: LoreEntry }>(
  'lore-entry',
  (ctx, { id, index, entry }) =>
    editEntries(ctx, id, (entries, age) => {
      assertFieldsAllowed(age, [['content', entry.content]]);
      return entries.toSpliced(index, 0, entry);
    }),
);

export function removeEntry(
  ctx: UserContext,
  { id, ref: wanted }: z.output<typeof removalInput>,
): Promise<Undoable> {
  return ctx.db.transaction(async () => {
    const { entries } = bookOf(storedCard(await findEditable(ctx, id, { lock: true })).data);
    const index = indexOf(entries, wanted);
    await editEntries(ctx, id, (all) => all.toSpliced(index, 1));
    return entryUndo.offer(ctx, id, { id, index, entry: only(entries.slice(index, index + 1)) });
  });
}

export async function addLorebook(
  ctx: UserContext,
  { id, file, requestId }: z.output<typeof lorebookInput>,
): Promise<{ added: number }> {
  await findEditable(ctx, id);
  const added = (await readLorebook(file.content)).entries;
  await once(ctx, { requestId, id, added }, () =>
    editEntries(ctx, id, (entries, age) => {
      assertCardAllowed(ctx, age, [['character_book', added.map(({ content }) => content)]]);
      return [...entries, ...added];
    }),
  );
  return { added: added.length };
}
