import { afterAll, afterEach, expect, test, vi } from 'vitest';
import type { PromptMessage } from '#server/providers/model/types.ts';
import { startFakeAnthropic } from '#tests/fakes/anthropic.ts';
import { anthropicAt, textRequest } from './support.ts';

const fake = await startFakeAnthropic();
const model = await anthropicAt(fake.url);
afterAll(() => fake.close());
afterEach(() => {
  fake.reset();
  vi.unstubAllEnvs();
});

const user = (text: string): PromptMessage => ({ role: 'user', text });
const assistant = (text: string): PromptMessage => ({ role: 'assistant', text });

/** The blocks that were sent, with a star on each cache breakpoint. */
async function sent(messages: PromptMessage[], volatile?: string) {
  await model.stream(textRequest({ prompt: { system: 'rules', messages, volatile } }));
  const body = fake.requests.at(-1);
  return [{ role: 'system', content: body?.system ?? [] }, ...(body?.messages ?? [])].flatMap(
    ({ role, content }) => content.map((block) => `${role}:${block.text}${block.cache_control ? '*' : ''}`),
  );
}

test('each turn starts with what the last one cached, and the volatile text comes after', async () => {
  const history = [assistant('hello'), user('a')];
  const prefix = ['system:rules*', 'user:(Begin.)', 'assistant:hello'];
  expect(await sent(history, '9:00')).toEqual([...prefix, 'user:a*', 'user:9:00']);
  expect(await sent([...history, user('b'), assistant(' '), assistant('c'), user('d')], '9:01')).toEqual([
    ...prefix,
    ...['user:a', 'user:b', 'assistant:c', 'user:d*', 'user:9:01'],
  ]);
  expect(fake.requests[1]?.messages.map(({ role }) => role)).toEqual([
    'user',
    'assistant',
    'user',
    'assistant',
    'user',
  ]);
});

test('the user always has the last turn', async () => {
  expect(await sent([])).toEqual(['system:rules*', 'user:(Begin.)']);
  expect((await sent([user('a'), assistant('b')])).slice(-2)).toEqual(['assistant:b*', 'user:(Continue.)']);
});

test('prices each tier, with cache reads and writes', async () => {
  expect((await model.stream(textRequest({ effort: 'low' }))).usage).toEqual({
    model: 'claude-sonnet-5-6',
    inputTokens: 100,
    outputTokens: 20,
    cacheReadTokens: 1000,
    cacheWriteTokens: 200,
    costMicros: 200 + 200 + 200 + 500,
  });
  expect((await model.stream(textRequest({ tier: 'fast' }))).usage.costMicros).toBe(55);
  expect(fake.requests).toMatchObject([
    { max_tokens: 300, output_config: { effort: 'low' } },
    { model: 'claude-haiku-5-5' },
  ]);
});

test('a model with no listed price is counted high', async () => {
  const unlisted = await anthropicAt(fake.url, {}, 'another-model');
  expect((await unlisted.stream(textRequest())).usage.costMicros).toBe(5500);
});

test('takes nothing from the environment', async () => {
  vi.stubEnv('ANTHROPIC_API_KEY', 'stray');
  vi.stubEnv('ANTHROPIC_AUTH_TOKEN', 'stray');
  vi.stubEnv('ANTHROPIC_BASE_URL', `${fake.url}/stray`);
  vi.stubEnv('ANTHROPIC_CUSTOM_HEADERS', 'x-extra: stray\nAuthorization: stray');
  await (await anthropicAt(fake.url)).stream(textRequest());
  expect(fake.headers[0]?.authorization).toBe('Bearer test-key');
  expect(fake.headers[0]).toHaveProperty('anthropic-version');
  expect(JSON.stringify(fake.headers)).not.toContain('stray');
});
