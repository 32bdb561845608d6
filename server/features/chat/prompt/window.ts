import { truncate } from '#domain/text.ts';
import { estimateTokens } from '#domain/tokens.ts';
import type { PositionRange } from '#server/features/ai/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { linesBetween, type Line } from '../memory/lines.ts';
import type { Message } from '../views.ts';

const windowSize = 40;
const blockSize = 20;
const tokenBudget = 12_000;
const trimStep = 4;

export function covers(presence: PositionRange[], seq: number): boolean {
  return presence.some(({ from = 0, to = seq }) => from <= seq && seq <= to);
}

function tokensOf(lines: Line[]): number {
  return lines.reduce((sum, { text }) => sum + estimateTokens(text), 0);
}

/**
 * At most the last 40 messages that the speaker was there for. The start moves a block at a time, and a few
 * messages at a time when they are very long, so that the prompt's prefix stays cached. A reply that is being continued
 * counts towards the budget. `unsaved` is the last of them, where the database may not have it yet.
 */
export async function recentLines(
  ctx: UserContext,
  reply: Pick<Message, 'conversationId' | 'seq'>,
  presence: PositionRange[],
  { begun = '', unsaved }: { begun?: string; unsaved?: Line } = {},
): Promise<Line[]> {
  const start = Math.ceil((reply.seq - 1 - windowSize) / blockSize) * blockSize;
  const to = (unsaved ?? reply).seq - 1;
  const saved = await linesBetween(ctx, reply.conversationId, { from: start + 1, to });
  let lines = (unsaved ? [...saved, unsaved] : saved).filter(({ seq }) => covers(presence, seq));
  const room = tokenBudget - estimateTokens(begun);
  while (lines.length > 1 && tokensOf(lines) > room)
    lines = lines.slice(Math.min(trimStep, lines.length - 1));
  // One that was edited or imported can be over the budget by itself.
  return lines.map((line) => (tokensOf([line]) > room ? { ...line, text: truncate(line.text, room) } : line));
}
