import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { only } from '#db/sql.ts';
import { cardEditLimits, keyLogics, type cardTextFields } from '#domain/characters/card-limits.ts';
import type { CardData } from '#domain/characters/cards/card.ts';
import { depthNoteOf, rulesOf, withDepthNote } from '#domain/characters/cards/lore-rules.ts';
import { lorebookSchema, type Lorebook, type LoreEntry } from '#domain/characters/cards/lorebook.ts';
import { lineList } from '#domain/characters/sheet.ts';
import { line, text } from '#domain/schemas.ts';
import { assertFieldsAllowed, defineUndo, isMinor, type Undoable } from '#server/features/base/index.ts';
import { tooLarge } from '#server/formats/bytes.ts';
import { cardLimits } from '#server/formats/cards/limits.ts';
import type { UserContext, UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { sha256 } from '#server/platform/secrets.ts';
import { changeCharacter, findEditable, writeCharacter } from '../change.ts';
import { byId, type Character } from '../character.ts';
import { storedCard, toV3Card } from './convert.ts';
import { assertTextsAllowed } from './safety.ts';

const long = text(cardEditLimits.text);
const keys = lineList(cardEditLimits.keys);
const textsOf = <Text extends z.ZodType>(schema: Text): Record<(typeof cardTextFields)[number], Text> => ({
  scenario: schema,
  mes_example: schema,
  system_prompt: schema,
  post_history_instructions: schema,
  depth_prompt: schema,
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
      logic: z.enum(keyLogics),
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
  /** How many secondary keys must match. Without it, an entry keeps its own. */
  logic: z.enum(keyLogics).optional(),
  content: text({ ...cardEditLimits.text, min: 1 }),
});
export const removalInput = byId.extend({ ref });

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
    texts: { ...data, depth_prompt: depthNoteOf(data).text },
    entryCount: entries.length,
    entries: entries
      .slice((page - 1) * size, page * size)
      .map((entry) => ({ ...entry, logic: rulesOf(entry).logic, ref: refOf(entry) })),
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

export function editBook(
  ctx: UserContext,
  id: string,
  edit: (book: Lorebook, age: number) => Lorebook,
): Promise<void> {
  return editCard(ctx, id, (data, { age }) => {
    const book = edit(bookOf(data), age);
    if (book.entries.length > cardEditLimits.entries)
      throw new AppError('cards.tooManyEntries', { params: { max: cardEditLimits.entries } });
    return { character_book: book };
  });
}

function editEntries(
  ctx: UserContext,
  id: string,
  edit: (entries: LoreEntry[], age: number) => LoreEntry[],
): Promise<void> {
  return editBook(ctx, id, (book, age) => ({ ...book, entries: edit(book.entries, age) }));
}

export async function updateTexts(
  ctx: UserRequestContext,
  { id, ...texts }: z.output<typeof textsInput>,
): Promise<void> {
  const given = Object.entries({
    ...texts,
    alternate_greetings: texts.alternate_greetings?.filter(Boolean),
  }).filter(([, value]) => value !== undefined);
  const spoken = given.filter(([field]) => field !== 'creator_notes');
  const { age } = await findEditable(ctx, id);
  await assertTextsAllowed(ctx, age, spoken);
  return editCard(ctx, id, (data, { age: ageNow }) => {
    if (isMinor(ageNow) !== isMinor(age)) assertFieldsAllowed(ageNow, spoken);
    return {
      ...Object.fromEntries(given.filter(([field]) => field !== 'depth_prompt')),
      extensions: withDepthNote(data, texts.depth_prompt ?? depthNoteOf(data).text),
    };
  });
}

export function saveEntry(
  ctx: UserContext,
  { id, ref: wanted, logic, ...fields }: z.output<typeof entryInput>,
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
    const isNewLogic = logic !== undefined && logic !== (before ? rulesOf(before).logic : 'any');
    const keepsKeys =
      before !== undefined && !isNewLogic && isDeepStrictEqual(before.secondary_keys, fields.secondary_keys);
    const selective = keepsKeys ? before.selective : fields.secondary_keys.length > 0;
    const extensions = {
      ...before?.extensions,
      ...(isNewLogic && { selectiveLogic: keyLogics.indexOf(logic) }),
    };
    return entries.toSpliced(
      index,
      1,
      ...lorebookSchema.parse([{ ...before, ...fields, selective, extensions }]).entries,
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
