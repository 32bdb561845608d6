import type { z } from 'zod';
import type { ModelProviderName } from '#domain/tiers.ts';
import type { Usage } from '../failure.ts';
import type { About, Purpose, TextPurpose, ValuePurpose } from './purposes.ts';

export interface Rates {
  input: number;
  output: number;
}

export interface PromptMessage {
  role: 'user' | 'assistant';
  text: string;
  /** It will stand elsewhere in the next call, so the cache ends before it. */
  moves?: boolean;
}

export interface Prompt {
  /** Instructions that rarely change. They come first and are cached. */
  system: string;
  /** In any order of roles; a provider reshapes them as its protocol needs. Cached up to the last one. */
  messages: PromptMessage[];
  /** What changes on every call (the time, meters, recalled memories). It goes last, after the cache. */
  volatile?: string;
  /** Ends the user's last turn. Only for a provider that `seesPictures`. */
  picture?: { bytes: Buffer; mediaType: 'image/jpeg' | 'image/png' | 'image/webp' };
}

export interface NamedModel {
  provider: ModelProviderName;
  model: string;
  /** US dollars for a million tokens, in place of what the provider would take them to be. */
  rates?: Rates;
}

/** One of the two models in the settings, of which `fast` serves free and background work, or one that an admin named. */
export type Tier = 'main' | 'fast' | NamedModel;

export interface CallSize {
  tier: Tier;
  inputTokens: number;
  outputTokens: number;
}

interface ModelRequest<For extends Purpose> {
  purpose: For;
  /** The facts that the prompt was written from, for a provider that cannot read one. Never sent anywhere. */
  about: About[For];
  prompt: Prompt;
  tier: Tier;
  maxTokens: number;
  /** How long the model may think. The default is `low`. */
  effort?: 'low' | 'medium' | 'high';
  signal: AbortSignal;
}

export interface TextRequest<For extends TextPurpose = TextPurpose> extends ModelRequest<For> {
  onText: (delta: string) => void;
}

export interface StructuredRequest<T, For extends ValuePurpose = ValuePurpose> extends ModelRequest<For> {
  schema: z.ZodType<T>;
}

export interface TextResult {
  text: string;
  /** The model ran into `maxTokens` or its context window. */
  cutShort: boolean;
  usage: Usage;
}

export interface StructuredResult<T> {
  value: T;
  usage: Usage;
}

export interface ModelProvider {
  name: ModelProviderName | 'demo';
  seesPictures: boolean;
  /** Millionths of a US dollar, with nothing cached. */
  costOf(size: CallSize): number;
  stream(request: TextRequest): Promise<TextResult>;
  structured<T>(request: StructuredRequest<T>): Promise<StructuredResult<T>>;
}

export interface ModelDeadlines {
  /** The longest silence before or between tokens. */
  idleMs: number;
  totalMs: number;
}

export type ModelSettings =
  | {
      provider: 'anthropic';
      apiKey: string;
      baseUrl?: string;
      model: string;
      fastModel: string;
      deadlines: ModelDeadlines;
    }
  | {
      provider: 'openai';
      baseUrl: string;
      apiKey?: string;
      model: string;
      fastModel: string;
      /** Undefined leaves it to the server. */
      contextTokens: number | undefined;
      seesPictures: boolean;
      /** US dollars for a million tokens; zero for a server of one's own. */
      price: Rates;
      deadlines: ModelDeadlines;
    }
  | { provider: 'demo'; tokenDelayMs: number };
