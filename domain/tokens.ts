/**
 * A rough count, since tokenizers differ: four ASCII characters to a token, one token for a
 * Hangul syllable, a kana or a Han character, and two for an emoji.
 */
export function estimateTokens(text: string): number {
  return Math.ceil(tokenWeight(text));
}

/** The same count before rounding, for text that arrives a character at a time. */
export function tokenWeight(text: string): number {
  let tokens = 0;
  for (let index = 0; index < text.length; index += 1) {
    tokens += text.charCodeAt(index) < 0x80 ? 0.25 : 1;
  }
  return tokens;
}
