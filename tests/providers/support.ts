import { expect } from 'vitest';
import { ProviderFailure } from '#server/providers/failure.ts';
import { createModelProvider } from '#server/providers/model/index.ts';
import type { TextRequest } from '#server/providers/model/types.ts';

const patient = { idleMs: 20_000, totalMs: 40_000 };

export function anthropicAt(baseUrl: string, deadlines = {}, model = 'claude-sonnet-5-6') {
  return createModelProvider({
    provider: 'anthropic',
    apiKey: 'test-key',
    baseUrl,
    model,
    fastModel: 'claude-haiku-5-5',
    deadlines: { ...patient, ...deadlines },
  });
}

export function openAiAt(baseUrl: string, deadlines = {}, contextTokens?: number) {
  return createModelProvider({
    provider: 'openai',
    apiKey: 'test-key',
    baseUrl,
    model: 'large',
    fastModel: 'small',
    contextTokens,
    seesPictures: true,
    price: { input: 1, output: 4 },
    deadlines: { ...patient, ...deadlines },
  });
}

export function textRequest(overrides: Partial<TextRequest> = {}): TextRequest {
  return {
    prompt: { system: '당신은 서린이에요.', messages: [{ role: 'user', text: '안녕' }] },
    tier: 'main',
    maxTokens: 300,
    signal: new AbortController().signal,
    onText: () => undefined,
    purpose: 'chat-remark',
    about: { fallback: '데모' },
    ...overrides,
  };
}

export const valueRequest = () => ({ ...textRequest(), purpose: 'picture-review' as const, about: null });

export async function failureOf(call: Promise<unknown>): Promise<ProviderFailure> {
  const outcome = await call.catch((error: unknown) => error);
  expect(outcome).toBeInstanceOf(ProviderFailure);
  return outcome as ProviderFailure;
}
