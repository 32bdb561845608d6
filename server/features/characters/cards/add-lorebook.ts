import { z } from 'zod';
import type { Lorebook, LoreEntry } from '#domain/characters/cards/lorebook.ts';
import { unusedParts } from '#domain/characters/cards/unused.ts';
import { assertFieldsAllowed, isMinor } from '#server/features/base/index.ts';
import type { UserRequestContext } from '#server/platform/context.ts';
import { once, repeatable } from '#server/platform/once.ts';
import { upload } from '#server/platform/upload.ts';
import { forAsker } from '#server/platform/workers.ts';
import { findEditable } from '../change.ts';
import { byId } from '../character.ts';
import { editBook } from './edit.ts';
import { assertCardAllowed } from './safety.ts';

export const lorebookInput = byId.extend({ file: upload, ...repeatable });
export const addedLore = z.object({ added: z.number(), unused: unusedParts });

/** Entries that carry their book's depth and recursion, so that they behave the same in the joined one. */
function entriesFor(joined: Lorebook, { entries, scan_depth, recursive_scanning }: Lorebook): LoreEntry[] {
  const hasOwnDepth = scan_depth !== joined.scan_depth;
  const isSealed = recursive_scanning === false && joined.recursive_scanning !== false;
  return entries.map((entry) => ({
    ...entry,
    extensions: {
      ...entry.extensions,
      ...(hasOwnDepth && { scan_depth: entry.extensions.scan_depth ?? scan_depth }),
      ...(isSealed && { exclude_recursion: true }),
    },
  }));
}

/** A card has one book, with the budgets of both. */
function join(book: Lorebook, added: Lorebook): Lorebook {
  if (book.entries.length === 0) return { ...book, ...added };
  const { token_budget, entries: _entries, scan_depth: _depth, recursive_scanning, ...others } = added;
  const joined = {
    ...others,
    ...book,
    extensions: { ...added.extensions, ...book.extensions },
    token_budget: book.token_budget && token_budget && book.token_budget + token_budget,
    recursive_scanning: book.recursive_scanning === false ? recursive_scanning : book.recursive_scanning,
  };
  return { ...joined, entries: [...entriesFor(joined, book), ...entriesFor(joined, added)] };
}

export async function addLorebook(
  ctx: UserRequestContext,
  { id, file, requestId }: z.output<typeof lorebookInput>,
): Promise<z.input<typeof addedLore>> {
  const { age } = await findEditable(ctx, id);
  const { book: added, unused } = await ctx.workers.run('readLorebookFile', file.content, forAsker(ctx));
  const fields: [string, unknown][] = [['character_book', added.entries.map(({ content }) => content)]];
  await assertCardAllowed(ctx, age, fields);
  await once(ctx, { requestId, id, added }, () =>
    editBook(ctx, id, (book, ageNow) => {
      if (isMinor(ageNow) !== isMinor(age)) assertFieldsAllowed(ageNow, fields);
      return join(book, added);
    }),
  );
  return { added: added.entries.length, unused };
}
