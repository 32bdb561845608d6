import { assertFieldsAllowed } from '#server/features/base/index.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { faultText } from '#server/platform/failures.ts';
import { findText } from '#server/platform/i18n.ts';

/** The preview has no field to point at, so the message itself says where in the card the fault is. */
export function assertCardAllowed({ locale }: ViewerContext, age: number, fields: [string, unknown][]): void {
  try {
    assertFieldsAllowed(age, fields);
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    const path = error.details.field ?? '';
    const field = findText(locale, `cards:fields.${path}`) ?? path;
    throw new AppError('cards.refused', { params: { field, reason: faultText(locale, error) } });
  }
}
