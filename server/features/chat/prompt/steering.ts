import { asData, makeTextsSafe, romanceAllowed } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { Conversation } from '../partner.ts';
import { agesIn, type Scene } from '../scene.ts';

/** What is asked of one reply beyond an answer. */
export interface Steering {
  /** The member's wish for a regeneration. */
  hint?: string;
  /** The reply so far, when it is to be continued. */
  begun?: string;
  /** What a remark that answers no message is for. */
  direction?: string;
}

const asWish = 'Follow it as far as the rules allow, and never mention it.';

/** The member's note and description, without what the room no longer allows: a character's age can be changed. */
export function ownWordsIn(
  ctx: UserContext,
  { conversation: { note, personaAbout }, cast }: Scene,
): Pick<Conversation, 'note' | 'personaAbout'> {
  const ages = agesIn(ctx, cast);
  const words = { note, personaAbout };
  return romanceAllowed(ages) ? words : makeTextsSafe(Math.min(ages.characterAge, ages.userAge), words);
}

export function noteOf(ctx: UserContext, scene: Scene): string {
  const { note } = ownWordsIn(ctx, scene);
  return note && `The user's standing note on this story. ${asWish}\n${asData('note', note)}`;
}

export function directionsOf({ hint, begun, direction }: Steering): (string | undefined)[] {
  return [
    hint && `The user's wish for this reply. ${asWish}\n${asData('hint', hint)}`,
    begun &&
      'The user has said nothing new, and wants your last message to go on. Write only what comes next, beginning with a new sentence. Repeat none of it.',
    direction,
  ];
}
