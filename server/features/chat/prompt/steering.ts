import { asData } from '#server/features/base/index.ts';
import type { Conversation } from '../partner.ts';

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

export function noteOf({ note }: Pick<Conversation, 'note'>): string {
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
