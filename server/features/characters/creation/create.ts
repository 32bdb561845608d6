import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters.ts';
import type { Receipt } from '#db/schema/wallet.ts';
import { creationInput, type CreationInput } from '#domain/characters/creation.ts';
import type { CharacterSheet } from '#domain/characters/sheet.ts';
import type { EntryPoint } from '#domain/money.ts';
import { id } from '#domain/schemas.ts';
import { defineGeneration, type Progress } from '#server/features/generations/index.ts';
import { storeImage } from '#server/features/images/index.ts';
import { assertWithinCaps, drawImage, generateValue } from '#server/features/models/index.ts';
import { assertCreationAllowed } from '#server/features/safety/index.ts';
import { findHold, payment } from '#server/features/wallet/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { addCharacter, type Picture } from '../add.ts';
import { demoSheet } from '../demo/index.ts';
import { ownedBy } from '../policy.ts';
import { noRoom, slotsOf } from '../vault/slots.ts';
import { composeSheet, generatedSheet, lookOf, portraitPrompt, sheetPrompt } from '../writing/index.ts';

export const createInput = creationInput.extend(payment.shape).extend({
  /** With every slot taken: the active character that makes way, or `inactive` to leave the new one waiting. */
  whenFull: z.union([z.literal('inactive'), id]).optional(),
});

type Order = CreationInput & { whenFull?: string };

interface Product {
  sheet: CharacterSheet;
  /** Null when it was drawn and could not be stored. */
  portrait: Picture | null;
}

export function creationEntryPoint({ personality }: Pick<CreationInput, 'personality'>): EntryPoint {
  return personality === 'trpg' ? 'character-create-trpg' : 'character-create-normal';
}

async function produce(ctx: UserContext, order: Order, progress: Progress): Promise<Product> {
  const { id: seed, signal } = progress;
  const purpose = creationEntryPoint(order);

  await progress.reach('sheet');
  const generated = await generateValue(ctx, purpose, {
    prompt: sheetPrompt(order, ctx.locale),
    schema: generatedSheet,
    tier: 'main',
    maxTokens: 6000,
    signal,
    demo: () => demoSheet(order, ctx.locale, seed),
  });
  const sheet = composeSheet(order, generated);

  await progress.reach('portrait');
  const prompt = portraitPrompt({ ...order, sheet });
  const looks = [lookOf({ ...order, sheet, seed })];
  const image = await drawImage(ctx, purpose, {
    kind: 'generate',
    shape: 'portrait',
    prompt,
    references: [],
    looks,
    signal,
  });
  return { sheet, portrait: { hash: (await storeImage(ctx, image)).hash, prompt, origin: 'new_character' } };
}

async function save(ctx: UserContext, order: Order, { sheet, portrait }: Product): Promise<Receipt> {
  const { db, user, locale } = ctx;
  const { whenFull, ...brief } = order;
  const { name, age, gender } = brief;
  if (whenFull && whenFull !== 'inactive' && !(await slotsOf(ctx)).hasRoom) {
    await db
      .update(characters)
      .set({ isActive: false })
      .where(and(eq(characters.id, whenFull), ownedBy(user)));
  }
  const { hasRoom: isActive } = await slotsOf(ctx);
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

export const creation = defineGeneration({ kind: 'character', produce, save });

export async function createCharacter(
  ctx: UserContext,
  input: z.output<typeof createInput>,
): Promise<{ generationId: string }> {
  const { requestId, quote, ...order } = input;
  const charge = { entryPoint: creationEntryPoint(order), requestId, quote, request: order };
  const earlier = await findHold(ctx, charge);
  if (earlier) return { generationId: earlier.id };

  assertCreationAllowed(order);
  const slots = await slotsOf(ctx);
  const hasPlan =
    order.whenFull === 'inactive' || slots.swappable.some((active) => active.id === order.whenFull);
  if (!slots.hasRoom && !hasPlan) throw noRoom(slots, 'whenFull');
  await assertWithinCaps(ctx);
  return { generationId: await creation.start(ctx, charge, order) };
}
