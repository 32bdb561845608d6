import { z } from 'zod';
import { entriesOf, type Expressions } from '#domain/characters/expressions.ts';
import { hasRole } from '#domain/roles.ts';
import { readOriginal } from '#server/features/base/index.ts';
import { toBuffer } from '#server/formats/bytes.ts';
import type { UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { forAsker } from '#server/platform/workers.ts';
import { byId, findVisibleCharacter, type Character } from '../character.ts';
import { copyFor } from '../disclosure.ts';
import { hasAiPortrait } from '../get.ts';
import { canEdit } from '../views.ts';
import { toV3Card } from './convert.ts';
import { toSheetFile } from './sheet-file.ts';

/** `sheet` is the admin's flat JSON. */
export const exportInput = byId.extend({ format: z.enum(['png', 'json', 'charx', 'sheet']) });
type Format = z.output<typeof exportInput>['format'];

export const exportedFile = z.object({
  name: z.string(),
  type: z.string(),
  /** Base64. */ content: z.string(),
});

const mediaTypes = {
  png: 'image/png',
  json: 'application/json',
  charx: 'application/zip',
  sheet: 'application/json',
};

async function contentOf(ctx: UserRequestContext, character: Character, format: Format): Promise<Buffer> {
  if (format === 'sheet') return Buffer.from(JSON.stringify(toSheetFile(character), null, 2));
  const read = async (hash: string | null): Promise<Buffer | undefined> =>
    hash === null ? undefined : readOriginal(ctx, hash);
  const portrait = format === 'json' ? undefined : await read(character.portraitHash);
  const assets = format === 'charx' ? await read(character.assetsHash) : undefined;
  const expressions: Expressions<Buffer> = {};
  if (format === 'charx')
    for (const [name, hash] of entriesOf(character.expressions)) expressions[name] = await read(hash);
  const card = toV3Card({ ...character, isAiPortrait: portrait && (await hasAiPortrait(ctx, character)) });
  return toBuffer(
    await ctx.workers.run('writeCard', { card, format, portrait, expressions, assets }, forAsker(ctx)),
  );
}

/** A card is made to be passed on, so not even the owner's holds the secret. */
export async function exportCharacter(
  ctx: UserRequestContext,
  { id, format }: z.output<typeof exportInput>,
): Promise<z.input<typeof exportedFile>> {
  const found = await findVisibleCharacter(ctx, id);
  if (!found.isExportable && !canEdit(found, ctx.user))
    throw new AppError('cards.cannotExport', { status: 403 });
  const character = copyFor(ctx.user, found);
  if (format === 'sheet' && !hasRole(ctx.user, 'admin'))
    throw new AppError('server.forbidden', { status: 403 });
  const stem = character.name.replace(/[\\/:*?"<>|]|^\./g, '_');
  const stamp = format === 'sheet' ? `_${ctx.clock.now().getTime()}` : '';
  return {
    name: `${stem}${stamp}.${format === 'sheet' ? 'json' : format}`,
    type: mediaTypes[format],
    content: (await contentOf(ctx, character, format)).toString('base64'),
  };
}
