import { z } from 'zod';
import type { Receipt } from '#db/schema/billing/wallet.ts';
import { creationInput, type CreationInput } from '#domain/characters/creation.ts';
import type { CharacterSheet } from '#domain/characters/sheet.ts';
import type { EntryPoint } from '#domain/money.ts';
import { truncate } from '#domain/text.ts';
import { defineGeneration, drawOrCompensate, type Progress } from '#server/features/ai/index.ts';
import { assertCreationAllowed, storeDrawnImage } from '#server/features/base/index.ts';
import { findHold, payment } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { addCharacter, type Picture } from '../add.ts';
import { assertRoom, makeRoom, whenFull } from '../vault/slots.ts';
import { lookOf, portraitPrompt } from '../writing/portrait.ts';
import { sheetCall, writeSheet } from './write-sheet.ts';

/** A schema's own message cannot quote the value. */
function nameUnknownType(type: CreationInput['personality']): CreationInput['personality'] {
  if (typeof type !== 'string' || creationInput.shape.personality.safeParse(type).success) return type;
  throw new AppError('creation.unknownPersonality', {
    field: 'personality',
    params: { type: truncate(type, 40) },
  });
}

export const createInput = creationInput.extend(payment.shape).extend({
  personality: z.preprocess(nameUnknownType, creationInput.shape.personality),
  whenFull,
});

type Order = CreationInput & { whenFull?: string };

export interface Product {
  sheet: CharacterSheet;
  /** Null when it was drawn and could not be stored. */
  portrait: Picture | null;
}

function creationEntryPoint({ personality }: Pick<CreationInput, 'personality'>): EntryPoint {
  return personality === 'trpg' ? 'character-create-trpg' : 'character-create-normal';
}

/** A failure of our own store keeps the character, which is then owed a free picture. */
async function keep(ctx: UserContext, image: Buffer, prompt: string): Promise<Picture | null> {
  try {
    return { hash: (await storeDrawnImage(ctx, image)).hash, prompt, origin: 'new_character' };
  } catch (error) {
    if (error instanceof AppError) throw new AppError('server.imageInvalid', { status: 503 });
    ctx.log.error({ error }, 'a portrait could not be stored');
    return null;
  }
}

export async function produceCharacter(ctx: UserContext, order: Order, progress: Progress): Promise<Product> {
  const { id: seed, signal } = progress;
  const purpose = creationEntryPoint(order);
  const sheet = await writeSheet(ctx, purpose, order, progress);

  await progress.reach('portrait');
  const prompt = portraitPrompt({ ...order, sheet });
  const looks = [lookOf({ ...order, sheet, seed })];
  const image = await drawOrCompensate(
    ctx,
    { purpose, generationId: seed },
    { kind: 'generate', shape: 'portrait', prompt, references: [], looks, signal },
  );
  return { sheet, portrait: await keep(ctx, image, prompt) };
}

async function save(ctx: UserContext, order: Order, { sheet, portrait }: Product): Promise<Receipt> {
  const { user, locale } = ctx;
  const { whenFull: choice, ...brief } = order;
  const { name, age, gender } = brief;
  const isActive = await makeRoom(ctx, choice);
  const characterId = await addCharacter(
    ctx,
    {
      ownerId: user.id,
      name,
      age,
      gender,
      sheet,
      brief,
      locale,
      isActive,
      hasFreeRegenerations: true,
      isOwedPortrait: portrait === null,
    },
    portrait,
  );
  return { id: characterId, title: name, url: `/characters/${characterId}` };
}

export const creation = defineGeneration<Order, Product>({
  kind: 'character',
  describe: (_ctx, { name }, id) => Promise.resolve({ title: name, url: `/character/generating/${id}` }),
  workload: () => [sheetCall, 'picture'],
  produce: produceCharacter,
  save,
});

export async function createCharacter(
  ctx: UserContext,
  input: z.output<typeof createInput>,
): Promise<{ generationId: string }> {
  const { requestId, quote, ...order } = input;
  const charge = { entryPoint: creationEntryPoint(order), requestId, quote, request: order };
  const earlier = await findHold(ctx, charge);
  if (earlier) return { generationId: earlier.id };

  assertCreationAllowed(order);
  await assertRoom(ctx, order.whenFull);
  return { generationId: await creation.start(ctx, charge, order) };
}
