import type { Card } from '#domain/characters/cards/card.ts';
import { entriesOf, type Expressions } from '#domain/characters/expressions.ts';
import { readOriginal, storeImage } from '#server/features/base/index.ts';
import { toBuffer } from '#server/formats/bytes.ts';
import type { UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { forAsker } from '#server/platform/workers.ts';
import type { Picture } from '../add.ts';

/** Stores the expressions among the files that came with a card. */
export async function storeExpressions(
  ctx: UserRequestContext,
  { data: { assets } }: Card,
  assetsHash: string | null,
): Promise<Expressions<Picture>> {
  const archive = assetsHash && (await readOriginal(ctx, assetsHash));
  if (!archive) return {};
  const files = await ctx.workers.run('readExpressions', { assets, archive }, forAsker(ctx));
  const pictures: Expressions<Picture> = {};
  for (const [name, { content }] of entriesOf(files)) {
    try {
      const { hash } = await storeImage(ctx, toBuffer(content));
      pictures[name] = { hash, prompt: '', origin: 'upload' };
    } catch (error) {
      // A damaged picture stays among the card's files, and does not hold the character back.
      if (!(error instanceof AppError && error.code === 'server.notAnImage')) throw error;
    }
  }
  return pictures;
}
