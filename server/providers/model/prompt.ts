import { estimateTokens } from '#domain/tokens.ts';
import type { Prompt, PromptMessage } from './types.ts';

interface Turn {
  role: PromptMessage['role'];
  parts: { text: string; endsHistory: boolean }[];
  picture?: Prompt['picture'];
}

const messageOverheadTokens = 4;
/** Providers scale a picture down to about this. */
const pictureTokens = 1600;

/**
 * Alternating turns that start and end with the user, the volatile text last. Merged messages stay separate parts,
 * so that a later message never rewrites a cached one.
 */
export function toTurns(prompt: Prompt): Turn[] {
  const turns: Turn[] = [];
  const append = (role: Turn['role'], text: string, endsHistory = false): void => {
    const last = turns.at(-1);
    if (last?.role === role) last.parts.push({ text, endsHistory });
    else turns.push({ role, parts: [{ text, endsHistory }] });
  };

  const history = prompt.messages.filter((message) => message.text.trim());
  if (history[0]?.role === 'assistant') append('user', '(Begin.)');
  const moving = history.findIndex(({ moves }) => moves);
  const steady = moving < 0 ? history.length : moving;
  history.forEach(({ role, text }, index) => append(role, text, index === steady - 1));
  if (prompt.volatile?.trim()) append('user', prompt.volatile);
  if (turns.at(-1)?.role !== 'user') append('user', turns.length ? '(Continue.)' : '(Begin.)');
  return turns.map((turn) => (turn === turns.at(-1) ? { ...turn, picture: prompt.picture } : turn));
}

function messageTokens(text: string): number {
  return estimateTokens(text) + messageOverheadTokens;
}

export function estimatePromptTokens({ system, messages, volatile = '', picture }: Prompt): number {
  const fixed = messageTokens(system + volatile) + (picture ? pictureTokens : 0);
  return messages.reduce((sum, { text }) => sum + messageTokens(text), fixed);
}

/**
 * What a chat's prompt costs over a sitting, in tokens as they cost with no cache. What stays in place counts a quarter.
 * Long messages push the earlier ones along and so out of the cache, up to the cost of caching them all anew each time.
 */
export function weighPrompt({ system, messages, volatile = '' }: Prompt): number {
  const tokensOf = (some: PromptMessage[]): number => estimatePromptTokens({ system: '', messages: some });
  const moving = messages.findIndex(({ moves }) => moves);
  const [all, steady] = [tokensOf(messages), tokensOf(messages.slice(0, moving < 0 ? undefined : moving))];
  const history = Math.min(steady / 4 + (all - steady) + 3 * tokensOf(messages.slice(-2)), 1.25 * all);
  return Math.round(estimateTokens(system) / 4 + history + estimateTokens(volatile));
}

/** Drops the oldest messages until the prompt fits. The newest always stays, so the result can still be too long. */
export function dropOldest(prompt: Prompt, budget: number): Prompt {
  let excess = estimatePromptTokens(prompt) - budget;
  let dropped = 0;
  for (const { text } of prompt.messages.slice(0, -1)) {
    if (excess <= 0) break;
    excess -= messageTokens(text);
    dropped += 1;
  }
  return { ...prompt, messages: prompt.messages.slice(dropped) };
}

/** For a server that does not show its model the schema, whether or not it enforces it. */
export function withSchemaShown(prompt: Prompt, jsonSchema: object | undefined): Prompt {
  if (!jsonSchema) return prompt;
  return {
    ...prompt,
    system: `${prompt.system}\n\nAnswer with JSON that follows this schema:\n${JSON.stringify(jsonSchema)}`,
  };
}
