import { plainStyle, type ReplyLength, type ReplyStyle } from '../characters/vocabulary.ts';
import type { GroupMode } from './vocabulary.ts';

/** `characters` is the aim, in Korean. A reply is cut at `maxTokens`, which bounds what it can cost. */
export const replySizes: Record<ReplyLength, { characters: number; maxTokens: number }> = {
  short: { characters: 150, maxTokens: 400 },
  medium: { characters: 500, maxTokens: 900 },
  long: { characters: 1200, maxTokens: 1900 },
};

interface StyledChat {
  replyStyle: ReplyStyle | null;
  characterId: string | null;
  mode: GroupMode;
}

/** The member's choice, or else the creator's. A group has no one creator, and its simple mode is speech alone. */
export function styleOf(
  chat: StyledChat | null,
  [partner]: { character: { replyStyle: ReplyStyle } }[],
): ReplyStyle {
  const suggested = chat?.characterId === null ? undefined : partner?.character.replyStyle;
  const style = chat?.replyStyle ?? suggested ?? plainStyle;
  return chat?.mode === 'simple' ? { ...style, manner: 'messenger' } : style;
}
