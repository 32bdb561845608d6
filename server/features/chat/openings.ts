import { eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters/characters.ts';
import { only } from '#db/sql.ts';
import { sheetLimits } from '#domain/characters/limits.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { truncate } from '#domain/text.ts';
import { ageOf } from '#server/features/accounts/index.ts';
import { sheetForUser } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Partner } from './partner.ts';

/** 0 is the character's greeting, and the others are its card's alternate greetings. */
export const opening = z.int().min(0).max(chatLimits.openings);

const alternates = sql<string[] | null>`${characters.card}->'data'->'alternate_greetings'`;

/** Each opening that this user may meet, by its number, with its macros unresolved. */
export async function openingsOf(
  ctx: UserContext,
  { character, access }: Partner,
): Promise<Map<number, string>> {
  const openings = new Map([[0, character.sheet.greeting]]);
  if (!ctx.config.chatWelcome || access === 'unavailable') return openings;
  const { sheet, texts } = only(
    await ctx.db
      .select({ sheet: characters.sheet, texts: alternates })
      .from(characters)
      .where(eq(characters.id, character.id)),
  );
  const ages = { characterAge: character.age, userAge: ageOf(ctx, ctx.user) };
  for (const [index, text] of (texts ?? []).slice(0, chatLimits.openings).entries()) {
    const greeting = truncate(text, sheetLimits.greeting.max);
    // One that a minor would not get as the sheet's greeting is left out.
    if (greeting.trim() && sheetForUser({ ...sheet, greeting }, ages).greeting === greeting)
      openings.set(index + 1, greeting);
  }
  return openings;
}

export async function assertOpening(ctx: UserContext, partner: Partner, wanted: number): Promise<void> {
  if (wanted > 0 && !(await openingsOf(ctx, partner)).has(wanted))
    throw new AppError('chat.noSuchOpening', { status: 404, field: 'opening' });
}
