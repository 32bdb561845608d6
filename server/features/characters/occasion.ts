import type { Occasion } from '#domain/characters/cards/braces.ts';
import type { ViewerContext } from '#server/platform/context.ts';

/** A viewer meets the same random choices in a character's profile, its greeting and its prompt. */
export function occasionOf({ user, clock, config, locale }: ViewerContext, { id }: { id: string }): Occasion {
  return { seed: `${user?.id}:${id}`, time: { now: clock.now(), timeZone: config.timeZone, locale } };
}
