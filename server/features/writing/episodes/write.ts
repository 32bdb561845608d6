import { paragraphsOf } from '#domain/novels/ai-writing.ts';
import { episodeLimits } from '#domain/novels/document.ts';
import { cleanText, textLength, truncate } from '#domain/text.ts';
import { streamText, type Workload } from '#server/features/ai/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { About } from '#server/providers/model/purposes.ts';
import type { Prompt } from '#server/providers/model/types.ts';
import { continuing } from './prompt.ts';

export interface Prose {
  title: string;
  text: string;
}

interface Commission {
  prompt: Prompt;
  length: number;
  signal: AbortSignal;
  about: About['ai-episode'];
  /** Gets all that has been written, at each paragraph. */
  onText: (output: string) => void;
}

const maxRequests = 4;
/** An answer that ends before this share of the length is continued too. */
const leastShare = 0.6;
const titleLine = /^#+ *(.*)\n?/;

export function proseOf(output: string): Prose {
  const clean = cleanText(output).trimStart();
  return {
    title: truncate(titleLine.exec(clean)?.[1]?.trim() ?? '', episodeLimits.title),
    text: paragraphsOf(clean.replace(titleLine, '')).join('\n'),
  };
}

/** A model that is asked to go on often begins with the title or its last paragraph again. */
function joined(written: string, answer: string): string {
  if (written === '') return answer;
  const more = answer.trimStart().replace(titleLine, '').trimStart();
  const last = paragraphsOf(written).at(-1) ?? '';
  return `${written}\n${more.startsWith(last) ? more.slice(last.length) : more}`;
}

/** The episode, and one request to go on, which reads what was written. */
export function proseWorkload(length: number): Workload {
  const materialTokens = 20_000;
  return [
    { tier: 'main', inputTokens: materialTokens, outputTokens: length + 1000 },
    { tier: 'main', inputTokens: materialTokens + length, outputTokens: length / 2 },
  ];
}

/** Asks for more until the episode has an ending. One that never gets there is a failure. */
export async function writeProse(ctx: UserContext, commission: Commission): Promise<Prose> {
  const { prompt, length, signal, about, onText } = commission;
  let written = '';
  for (let request = 1; request <= maxRequests; request++) {
    const left = length - textLength(proseOf(written).text);
    let streamed = '';
    const { text, cutShort } = await streamText(ctx, 'ai-episode', {
      prompt: written ? continuing(prompt, written, left) : prompt,
      tier: 'main',
      shape: { prose: { titled: true } },
      maxTokens: Math.ceil(1.5 * Math.max(left, 0)) + 1000,
      signal,
      about,
      onText: (delta) => onText(joined(written, (streamed += delta))),
    });
    written = joined(written, text);
    const prose = proseOf(written);
    if (!cutShort && textLength(prose.text) >= leastShare * length) return prose;
  }
  throw new AppError('aiEpisodes.unfinished', { status: 503 });
}
