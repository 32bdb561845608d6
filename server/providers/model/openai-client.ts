import OpenAI, { APIError } from 'openai';
import { fetchWithKey } from './fetch.ts';
import { statusFailure } from './transport.ts';
import type { ModelSettings } from './types.ts';

export type OpenAiSettings = Extract<ModelSettings, { provider: 'openai' }>;

/** A client that takes nothing from the environment, and leaves retries and deadlines to us. */
export function createClient({ apiKey, baseUrl, deadlines }: OpenAiSettings): OpenAI {
  const { origin, pathname, searchParams } = new URL(baseUrl);
  return new OpenAI({
    // The SDK insists on a key. Our `fetch` sends the real one, or none.
    apiKey: 'unused',
    baseURL: origin + pathname.replace(/\/+$/, ''),
    defaultQuery: Object.fromEntries(searchParams),
    logLevel: 'off',
    maxRetries: 0,
    timeout: deadlines.totalMs,
    fetch: fetchWithKey(apiKey),
  });
}

export function translate(error: unknown): never {
  throw error instanceof APIError && typeof error.status === 'number'
    ? statusFailure(error.status, error.headers as Headers | undefined)
    : error;
}
