/** A moment as a `datetime-local` input shows it in the site's time zone. */
export function toWallClock(moment: string | number, timeZone: string): string {
  return new Date(moment).toLocaleString('sv-SE', { timeZone }).replace(' ', 'T').slice(0, 16);
}

/** The reverse. What is no time is passed on for the procedure to refuse. */
export function fromWallClock(typed: string, timeZone: string): string | null {
  if (typed === '') return null;
  const wall = Date.parse(`${typed}Z`);
  const offsetAt = (moment: number): number => Date.parse(`${toWallClock(moment, timeZone)}Z`) - moment;
  // Twice, because the offset can differ across a change of the clocks.
  const instant = new Date(wall - offsetAt(wall - offsetAt(wall)));
  return Number.isNaN(instant.getTime()) ? typed : instant.toISOString();
}
