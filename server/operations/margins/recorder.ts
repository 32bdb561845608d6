import { memoryLimits } from '#domain/chat/limits.ts';
import { estimateTokens } from '#domain/tokens.ts';
import type { InputSize, Tally } from '#server/features/site/index.ts';
import { sha256 } from '#server/platform/secrets.ts';
import { answerTo } from '#server/providers/model/demo/answers.ts';
import { createDemoProvider } from '#server/providers/model/demo/index.ts';
import { estimatePromptTokens, withSchemaShown } from '#server/providers/model/prompt.ts';
import type { Purpose } from '#server/providers/model/purposes.ts';
import { strictSchema } from '#server/providers/model/structured.ts';
import type { ModelProvider, Prompt, TextRequest } from '#server/providers/model/types.ts';
import { addTokens, noTokens, type TokenCounts } from '#server/providers/model/usage.ts';

/** Anthropic caches no shorter prefix. */
const leastCached = 1024;
/** An answer's limit has room to spare, so an answer counts as this share of it, thinking included. */
const answerShare = { typical: 1 / 4, largest: 1 / 2 };

/** A model that tallies the tokens of its calls, as a provider with a prefix cache would bill them. */
export class Recorder {
  tally: Tally = { units: 0 };
  /** Each call counts this many times. */
  times = 1;
  /** How long the next streamed answers are, in characters. */
  answerLength = 0;
  /** How many chat replies it has written. */
  replies = 0;
  private readonly cached = new Set<string>();

  constructor(
    private readonly size: InputSize,
    private readonly text: (length: number) => string,
  ) {}

  /** Begins a new tally, with a cold cache. */
  reset(): void {
    this.tally = { units: 0 };
    this.times = 1;
    this.cached.clear();
  }

  add(amounts: Pick<Tally, 'pictureMicros' | 'steps' | 'freeTurns'>): void {
    for (const key of ['pictureMicros', 'steps', 'freeTurns'] as const)
      if (amounts[key]) this.tally[key] = (this.tally[key] ?? 0) + amounts[key] * this.times;
  }

  readonly provider: Pick<ModelProvider, 'stream' | 'structured'> = {
    stream: async (request) => {
      const text = `${request.purpose === 'ai-episode' ? '# 제목\n' : ''}${this.text(this.answerLength)}`;
      this.record(request, request.prompt, text);
      request.onText(text);
      return { text, cutShort: false, usage: { ...noTokens, model: 'filler', costMicros: 0 } };
    },
    structured: (request) => {
      this.record(request, withSchemaShown(request.prompt, strictSchema(request.schema)), '');
      return createDemoProvider(0, () => this.fed(request.purpose) ?? answerTo(request)).structured(request);
    },
  };

  /** The answers that go into later prompts, at their full size. The demo gives the others. */
  private fed(purpose: Purpose): object | undefined {
    const isLargest = this.size === 'largest';
    const entries = (count: number): object[] =>
      Array.from({ length: isLargest ? count : count / 3 }, () => ({
        name: this.text(12),
        text: this.text(isLargest ? 500 : 100),
        quote: '',
      }));
    if (purpose === 'memory-facts') return { facts: [] };
    if (purpose === 'memory-summary')
      return { summary: this.text(isLargest ? memoryLimits.summary.max : 1000) };
    if (purpose === 'bible-update')
      return { summary: this.text(400), characters: entries(12), places: entries(6), threads: entries(6) };
    return undefined;
  }

  private record(
    { purpose, tier, maxTokens }: Pick<TextRequest, 'tier' | 'maxTokens'> & { purpose: Purpose },
    prompt: Prompt,
    answer: string,
  ): void {
    const isReply = purpose === 'chat-turn';
    if (isReply) this.replies += 1;
    // A reply is cut at its limit, so it may well use all of it.
    const share = isReply ? Number(this.size === 'largest') : answerShare[this.size];
    const outputTokens = Math.max(estimateTokens(answer), Math.round(share * maxTokens));
    const tokens = { ...this.read(prompt, isReply), outputTokens };
    const writer = isReply ? 'reply' : tier === 'fast' ? 'fast' : 'main';
    for (let time = 0; time < this.times; time++)
      this.tally[writer] = addTokens(this.tally[writer] ?? noTokens, tokens);
  }

  /** The cache keeps a prompt up to the end of its instructions, and up to its last message that stays in place. */
  private read(prompt: Prompt, mayHit: boolean): Omit<TokenCounts, 'outputTokens'> {
    const moving = prompt.messages.findIndex(({ moves }) => moves);
    const steady = prompt.messages.slice(0, moving < 0 ? undefined : moving);
    let prefix = {
      key: sha256(prompt.system),
      tokens: estimatePromptTokens({ system: prompt.system, messages: [] }),
    };
    const prefixes = [prefix];
    for (const message of steady) {
      const tokens = prefix.tokens + estimatePromptTokens({ system: message.text, messages: [] });
      prefixes.push((prefix = { key: sha256(prefix.key + message.role + message.text), tokens }));
    }
    const hit = mayHit ? (prefixes.findLast(({ key }) => this.cached.has(key))?.tokens ?? 0) : 0;
    const kept = [prefixes[0] ?? prefix, prefix].filter(({ tokens }) => tokens >= leastCached);
    for (const { key } of kept) this.cached.add(key);
    const end = kept.at(-1)?.tokens ?? 0;
    return {
      cacheReadTokens: hit,
      cacheWriteTokens: end - hit,
      inputTokens: estimatePromptTokens(prompt) - end,
    };
  }
}
