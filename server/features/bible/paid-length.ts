import { AppError } from '#server/platform/errors.ts';

/** The author may go on typing while the work waits. */
const grace = 1.1;

/** The work reads its text later than it was priced, so a short one could be swapped for a long one. */
export function assertPaidFor(characters: number, paidCharacters = Infinity): void {
  if (characters > paidCharacters * grace) throw new AppError('bible.grewSincePriced', { status: 409 });
}
