import type { CardData } from '#domain/characters/cards/card.ts';
import { assertFieldsAllowed, cardForMinor, type CleanedCard } from '#server/features/base/index.ts';
import type { UserRequestContext } from '#server/platform/context.ts';
import { AppError, throwAll } from '#server/platform/errors.ts';
import { faultText } from '#server/platform/failures.ts';
import { findText } from '#server/platform/i18n.ts';
import { forAsker } from '#server/platform/workers.ts';

// A long card is judged in a worker thread, which may mean a wait. So call these outside a transaction.

type Fields = [path: string, value: unknown][];

const isShort = (texts: unknown): boolean => JSON.stringify(texts).length < 30_000;

export async function assertTextsAllowed(
  ctx: UserRequestContext,
  age: number,
  fields: Fields,
): Promise<void> {
  if (isShort(fields)) return assertFieldsAllowed(age, fields);
  const faults = await ctx.workers.run('judgeFields', { age, fields }, forAsker(ctx));
  throwAll(faults.map(({ code, details }) => new AppError(code, details)));
}

/** The preview has no field to point at, so the message itself says where in the card the fault is. */
export async function assertCardAllowed(ctx: UserRequestContext, age: number, fields: Fields): Promise<void> {
  const { locale } = ctx;
  try {
    await assertTextsAllowed(ctx, age, fields);
  } catch (error) {
    if (!(error instanceof AppError) || error.details.field === undefined) throw error;
    const path = error.details.field;
    const field = findText(locale, `cards:fields.${path}`) ?? path;
    throw new AppError('cards.refused', { params: { field, reason: faultText(locale, error) } });
  }
}

export async function cleanForMinor(ctx: UserRequestContext, data: CardData): Promise<CleanedCard> {
  return isShort(data) ? cardForMinor(data) : ctx.workers.run('cleanCard', data, forAsker(ctx));
}
