import { z } from 'zod';
import { characterProposals } from '#db/schema/characters/characters.ts';
import { portraitLimits } from '#domain/characters/limits.ts';
import type { ImageOrigin } from '#domain/characters/vocabulary.ts';
import { text } from '#domain/schemas.ts';
import { textLength } from '#domain/text.ts';
import { defineGeneration, drawOrCompensate, type Progress } from '#server/features/ai/index.ts';
import {
  assertDrawable,
  assertFieldsAllowed,
  maskOf,
  readOriginal,
  safeImagePrompt,
  sizeOf,
  storeDrawnImage,
} from '#server/features/base/index.ts';
import { payment, type Priced } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { ImageRequest } from '#server/providers/image/types.ts';
import type { Picture } from '../add.ts';
import { findEditable } from '../change.ts';
import { characterId, type Character } from '../character.ts';
import { freeUseOf, generationKinds, startWork } from '../editing/start.ts';
import { lookOf, portraitPrompt } from '../writing/portrait.ts';
import { logImage, roomOf, wear } from './room.ts';

const share = z.number().min(0).max(1);

export const drawInput = payment.extend({
  id: characterId,
  /** `edit` changes the portrait as asked. `redraw` draws it anew from the sheet. */
  mode: z.enum(['edit', 'redraw']),
  request: text({ max: portraitLimits.request.max }).default(''),
  /** Limits the change to these rectangles, in shares of the picture's width and height. */
  regions: z
    .array(z.object({ x: share, y: share, width: share, height: share }))
    .min(1)
    .max(portraitLimits.regions)
    .optional(),
});
type Order = Omit<z.output<typeof drawInput>, 'requestId' | 'quote'>;

const defaultRequest = 'make it overall more beautiful and attractive';

export function imagePrice(character: Character, mode: Order['mode'], hasRegions: boolean): Priced {
  if (character.isOwedPortrait)
    return { entryPoint: 'image-generation-start', free: { key: `owed-portrait:${character.id}`, limit: 1 } };
  if (mode === 'redraw' || character.isPortraitConfirmed) return { entryPoint: 'image-generation-start' };
  return {
    entryPoint: 'character-image-regenerate',
    free: freeUseOf(character, 'image'),
    ticket: hasRegions ? 'imageCorrection' : undefined,
  };
}

function promptOf(character: Character, { mode, request, regions }: Order): string {
  const wish = request || defaultRequest;
  if (mode === 'redraw' && !regions) return portraitPrompt(character, wish);
  const scope = regions
    ? 'In the selected areas only'
    : 'Keep the same person, face and art style, and change this';
  return safeImagePrompt({ age: character.age, description: `${scope}: ${wish}.` });
}

async function currentPicture(ctx: UserContext, { portraitHash }: Character): Promise<Buffer | undefined> {
  return portraitHash === null ? undefined : readOriginal(ctx, portraitHash);
}

export async function assertOrderAllowed(
  ctx: UserContext,
  character: Character,
  order: Order,
): Promise<void> {
  const { mode, request, regions } = order;
  const { min } = portraitLimits.request;
  if ((mode === 'edit' || request) && textLength(request) < min)
    throw new AppError('portraits.requestTooShort', { field: 'request', params: { min } });
  assertFieldsAllowed(character.age, [['request', request]]);
  assertDrawable(character.age, request, 'request');
  promptOf(character, order);
  if (character.isPortraitConfirmed) {
    if (mode === 'redraw') throw new AppError('portraits.confirmed', { status: 409 });
    if ((await roomOf(ctx, character.id)).length >= portraitLimits.roomSlots)
      throw new AppError('portraits.roomFull', { status: 409, params: { max: portraitLimits.roomSlots } });
  }
  if (mode === 'redraw' && !regions) return;
  const picture = await currentPicture(ctx, character);
  if (!picture) throw new AppError('portraits.noPortrait', { status: 409 });
  const size = await sizeOf(picture);
  const least = portraitLimits.regionSidePixels;
  if (
    regions?.some(
      ({ x, y, width, height }) =>
        Math.min(width, 1 - x) * size.width <= least || Math.min(height, 1 - y) * size.height <= least,
    )
  )
    throw new AppError('portraits.regionTooSmall', { params: { min: least } });
}

/** The current portrait always goes along, so that the face stays the same. */
async function requestOf(
  ctx: UserContext,
  character: Character,
  order: Order,
  { id: seed, signal }: Progress,
): Promise<ImageRequest> {
  const common = { prompt: promptOf(character, order), signal };
  const image = await currentPicture(ctx, character);
  if (image && order.regions)
    return { ...common, kind: 'fill', image, mask: await maskOf(await sizeOf(image), order.regions) };
  if (image && order.mode === 'edit') return { ...common, kind: 'edit', image };
  return {
    ...common,
    kind: 'generate',
    shape: 'portrait',
    references: image ? [image] : [],
    looks: [lookOf({ ...character, seed })],
  };
}

function originOf({ isPortraitConfirmed }: Character, { mode, regions }: Order): ImageOrigin {
  if (isPortraitConfirmed) return 'character_view';
  if (mode === 'redraw') return 'character_redraw';
  return regions ? 'character_edit' : 'character_regenerate';
}

export const imageGeneration = defineGeneration<Order, Picture>({
  kind: generationKinds.image,
  describe: async (ctx, { id }) => ({ title: (await findEditable(ctx, id)).name, url: `/characters/${id}` }),
  subjectOf: ({ id }) => id,
  workload: () => ['picture'],
  async produce(ctx, order, progress) {
    const character = await findEditable(ctx, order.id);
    await progress.reach('portrait');
    const request = await requestOf(ctx, character, order, progress);
    const purpose = imagePrice(character, order.mode, false).entryPoint;
    const { hash } = await storeDrawnImage(
      ctx,
      await drawOrCompensate(ctx, { purpose, generationId: progress.id }, request),
    );
    return { hash, prompt: request.prompt, origin: originOf(character, order) };
  },
  async save(ctx, { id }, picture) {
    const character = await findEditable(ctx, id, { lock: true });
    const imageId = await logImage(ctx, id, picture);
    if (character.portraitHash === null) await wear(ctx, character, imageId);
    else if (!character.isPortraitConfirmed)
      await ctx.db.insert(characterProposals).values({ characterId: id, kind: 'image', imageId });
    return { id, title: character.name, url: `/characters/${id}` };
  },
});

/** The picture waits in a comparison, or goes to the dressing room once the portrait is confirmed. */
export function drawPortrait(
  ctx: UserContext,
  { requestId, quote, ...order }: z.output<typeof drawInput>,
): Promise<{ generationId: string }> {
  return startWork(
    ctx,
    order,
    { requestId, quote },
    {
      kind: 'image',
      generation: imageGeneration,
      async price(character) {
        await assertOrderAllowed(ctx, character, order);
        return imagePrice(character, order.mode, order.regions !== undefined);
      },
    },
  );
}
