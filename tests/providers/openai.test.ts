import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { estimateTokens } from '#domain/tokens.ts';
import { describeServer } from '#server/operations/doctor/compatible-server.ts';
import { parseConfig } from '#server/platform/config.ts';
import type { OpenAiSettings } from '#server/providers/model/openai-client.ts';
import { checkOpenAi, findContext } from '#server/providers/model/openai-server.ts';
import { startFakeOpenAi } from '#tests/fakes/openai.ts';
import { failureOf, openAiAt, textRequest, valueRequest } from './support.ts';

const fake = await startFakeOpenAi();
const model = await openAiAt(`${fake.url}/`, {}, 2000);
beforeEach(() => fake.reset());
afterAll(() => fake.close());

test('sends the key and the tier’s model, and prices the usage chunk', async () => {
  const { usage } = await model.stream(textRequest({ tier: 'fast' }));
  expect(fake.headers[0]?.authorization).toBe('Bearer test-key');
  expect(fake.requests[0]).toMatchObject({ model: 'small', max_tokens: 300 });
  expect(usage).toMatchObject({
    inputTokens: 100,
    cacheReadTokens: 1000,
    outputTokens: 20,
    costMicros: 1180,
  });
});

test('drops the oldest history to fit the context, keeping the instructions and the newest', async () => {
  const messages = Array.from({ length: 41 }, (_, index) => ({
    role: index % 2 ? ('assistant' as const) : ('user' as const),
    text: `<${index}>${'가'.repeat(100)}`,
  }));
  await model.stream(textRequest({ prompt: { system: 'rules', messages, volatile: 'now' } }));
  const text = fake.requests[0]?.messages.map(({ content }) => content).join('') ?? '';
  expect(text).toMatch(/^rules.*<30>.*<40>가+\n\nnow$/s);
  expect(text).not.toContain('<20>');
  expect(estimateTokens(text) + 300).toBeLessThan(2000);
});

test('shortens the answer to fit a small context', async () => {
  await model.stream(textRequest({ maxTokens: 8000 }));
  expect(fake.requests[0]?.max_tokens).toBeLessThan(2000);
});

test('names the setting when even the newest message does not fit', async () => {
  const prompt = { system: 'rules', messages: [{ role: 'user' as const, text: '가'.repeat(3000) }] };
  expect((await failureOf(model.stream(textRequest({ prompt })))).message).toContain('OPENAI_CONTEXT_TOKENS');
  expect(fake.requests).toEqual([]);
});

const settingsOf = (env: Record<string, string> = {}) =>
  parseConfig({ OPENAI_BASE_URL: fake.url, OPENAI_MODEL: 'large', ...env }).model as OpenAiSettings;

test('sends a strict schema, whatever is optional in ours', async () => {
  const schema = z.object({
    note: z.string().optional(),
    items: z.array(z.object({ size: z.number().default(1) })),
    meters: z.record(z.enum(['trust', 'love']), z.number()),
  });
  const { value } = await (await openAiAt(fake.url)).structured({ ...valueRequest(), schema });
  expect(value).toEqual({ note: '예시', items: [{ size: 1 }], meters: { trust: 1, love: 1 } });
  expect(fake.requests[0]?.response_format?.json_schema.strict).toBe(true);
});

test('uses the newer name of the limit for a model that asks for it', async () => {
  const message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
  fake.queue({ kind: 'status', status: 400, message });
  await (await openAiAt(fake.url)).stream(textRequest());
  expect(fake.requests[1]).toMatchObject({ max_completion_tokens: 300, reasoning_effort: 'low' });
  expect(fake.requests[1]).not.toHaveProperty('max_tokens');
});

test('takes nothing from the environment', async ({ onTestFinished }) => {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ['API_KEY', 'ORG_ID', 'PROJECT_ID']) vi.stubEnv(`OPENAI_${name}`, 'stray');
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'x-extra: stray\nAuthorization: stray');
  await model.stream(textRequest());
  expect(JSON.stringify(fake.headers)).not.toContain('stray');
});

test('finds a model that is listed as models/<name>', async () => {
  fake.pages.set('/v1/models', () => ({ data: [{ id: 'models/large' }, { id: 'models/other' }] }));
  await checkOpenAi(settingsOf());
  await expect(checkOpenAi(settingsOf({ OPENAI_FAST_MODEL: 'small' }))).rejects.toThrow(
    'no model named small',
  );
});

test.each([
  ['vLLM', { '/v1/models': { data: [{ id: 'other' }, { id: 'large', max_model_len: 8000 }] } }, 8000],
  ['llama.cpp', { '/props': { default_generation_settings: { n_ctx: 6000 } } }, 6000],
  ['Ollama', { '/api/ps': { models: [{ name: 'large:latest', context_length: 32_768 }] } }, 32_768],
  ['an older Ollama', { '/api/ps': { models: [] }, '/api/show': { parameters: 'num_ctx    9000' } }, 9000],
  ['an older Ollama at its default', { '/api/ps': { models: [] } }, 4096],
  ['a server that does not tell', {}, undefined],
])('finds the context of %s', async (_server, pages, context) => {
  for (const [path, page] of Object.entries(pages)) fake.pages.set(path, () => page);
  expect(await findContext(settingsOf(), 'large')).toBe(context);
});

test.each([undefined, 16_384])(
  'fits the context that Ollama loads with, when the setting is %s',
  async (setting) => {
    const models: object[] = [];
    fake.pages.set('/api/ps', () => ({ models }));
    fake.pages.set('/api/generate', () => models.push({ name: 'large:latest', context_length: 3000 }));
    const messages = Array.from({ length: 30 }, () => ({ role: 'user' as const, text: '가'.repeat(300) }));
    await (
      await openAiAt(fake.url, {}, setting)
    ).stream(textRequest({ prompt: { system: 'rules', messages } }));
    const sent = estimateTokens(fake.requests[0]?.messages.map(({ content }) => content).join('') ?? '');
    expect(sent).toBeGreaterThan(2000);
    expect(sent + 300).toBeLessThan(3000);
    expect(await describeServer(settingsOf())).toEqual({
      level: 'note',
      text: expect.stringMatching(/context of 3000 tokens.*OLLAMA_CONTEXT_LENGTH/),
    });
  },
);
