import { afterAll, beforeEach, expect, test } from 'vitest';
import { estimateTokens } from '#server/providers/model/tokens.ts';
import { startFakeOpenAi } from '#tests/fakes/openai.ts';
import { failureOf, openAiAt, textRequest } from './support.ts';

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
