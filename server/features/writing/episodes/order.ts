import { z } from 'zod';
import { aiLimits } from '#domain/novels/ai-writing.ts';
import { id, text } from '#domain/schemas.ts';
import { partnerLimits } from '#domain/writing/partner.ts';
import { characterId } from '#server/features/characters/index.ts';
import { styleInput } from '../styles/guide.ts';

const { min, usual, max } = aiLimits.length;
export const seq = z.int32().min(1);

export const stretch = z.object({
  /** A group chat's id, or the character's for a one-to-one chat. */
  chatId: characterId,
  /** The `seq` of the first and the last message, in either order. */
  from: seq,
  to: seq,
});
export type Stretch = z.output<typeof stretch>;

export const orderInput = z.object({
  novelId: id,
  /** The text goes after what this episode's draft holds. Without it, a new draft is made. */
  episodeId: id.optional(),
  /** The outline's line that it tells, or '' for none. Without it, a new draft that retells no chat takes the next. */
  beat: text({ max: partnerLimits.beat }).optional(),
  /** Needed unless there is a chat or a line of the outline. */
  direction: text({ max: aiLimits.direction }).default(''),
  characterIds: z.array(id).max(aiLimits.cast).default([]),
  style: styleInput,
  length: z.int().min(min).max(max).default(usual),
  /** A part of one of the user's chats, to retell. */
  chat: stretch.optional(),
});

export type Wish = z.output<typeof orderInput>;
/** `isNewDraft` says that the draft was made for it. */
export type Order = Wish & { episodeId: string; isNewDraft?: boolean };

/** The form that a failed order comes back to. */
export function retryPath({ novelId, chat }: Pick<Wish, 'novelId' | 'chat'>, generationId: string): string {
  return `/author/${chat ? 'from-chat' : `novels/${novelId}/ai-episode`}?retry=${generationId}`;
}
