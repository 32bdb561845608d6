import { expect, test } from 'vitest';
import { createAnthropicProvider } from '#server/providers/model/anthropic.ts';
import { startFakeAnthropic } from '#tests/fakes/anthropic.ts';

test('among many streams tokens gather into fewer pieces, and none is lost', async ({ onTestFinished }) => {
  const fake = await startFakeAnthropic();
  onTestFinished(() => fake.close());
  const [text, tokens] = ['바람이😀'.repeat(100), 100];
  fake.always({ kind: 'text', text, tokenDelayMs: 3 });
  const deadlines = { idleMs: 60_000, totalMs: 100_000 };
  const model = createAnthropicProvider({
    provider: 'anthropic',
    apiKey: 'k',
    baseUrl: fake.url,
    model: 'm',
    fastModel: 'm',
    deadlines,
  });

  const received = Array.from({ length: 60 }, (): string[] => []);
  await Promise.all(
    received.map((pieces) =>
      model.stream({
        prompt: { system: '', messages: [{ role: 'user', text: '안녕' }] },
        tier: 'main',
        maxTokens: 500,
        signal: new AbortController().signal,
        onText: (piece) => pieces.push(piece),
        purpose: 'chat-remark',
        about: { fallback: '' },
      }),
    ),
  );
  expect(received.map((pieces) => pieces.join(''))).toEqual(received.map(() => text));
  expect(received.flat().length).toBeLessThan(received.length * tokens);
});
