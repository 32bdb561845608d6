import { z } from 'zod';
import { hasRole } from '#domain/roles.ts';
import { byId, findEditable, type Character } from '#server/features/characters/index.ts';
import { readOriginal } from '#server/features/images/index.ts';
import { writeCardJson, writeCardPng } from '#server/formats/cards/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { toV3Card } from './convert.ts';
import { toSheetFile } from './sheet-file.ts';

/** `sheet` is the admin's flat JSON. */
export const exportInput = byId.extend({ format: z.enum(['png', 'json', 'sheet']) });
type Format = z.output<typeof exportInput>['format'];

export const exportedFile = z.object({
  name: z.string(),
  type: z.string(),
  /** Base64. */ content: z.string(),
});

const plainPicture = { create: { width: 448, height: 512, channels: 3, background: '#f7aebd' } } as const;

async function contentOf(ctx: UserContext, character: Character, format: Format): Promise<Buffer> {
  if (format === 'sheet') return Buffer.from(JSON.stringify(toSheetFile(character), null, 2));
  if (format === 'json') return writeCardJson(toV3Card(character));
  const { default: sharp } = await import('sharp');
  const portrait =
    character.portraitHash === null ? undefined : await readOriginal(ctx, character.portraitHash);
  return writeCardPng(
    toV3Card(character),
    await (portrait ? sharp(portrait) : sharp(plainPicture)).png().toBuffer(),
  );
}

export async function exportCharacter(
  ctx: UserContext,
  { id, format }: z.output<typeof exportInput>,
): Promise<z.input<typeof exportedFile>> {
  const character = await findEditable(ctx, id, { refusal: 'cards.cannotExport' });
  if (format === 'sheet' && !hasRole(ctx.user, 'admin'))
    throw new AppError('server.forbidden', { status: 403 });
  const stem = character.name.replace(/[\\/:*?"<>|]|^\./g, '_');
  const stamp = format === 'sheet' ? `_${ctx.clock.now().getTime()}` : '';
  return {
    name: `${stem}${stamp}.${format === 'png' ? 'png' : 'json'}`,
    type: format === 'png' ? 'image/png' : 'application/json',
    content: (await contentOf(ctx, character, format)).toString('base64'),
  };
}
