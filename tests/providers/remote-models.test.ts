import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { startFakeAnthropic } from '#tests/fakes/anthropic.ts';
import { defaultReply, reportedTokens } from '#tests/fakes/model.ts';
import { startFakeOpenAi } from '#tests/fakes/openai.ts';
import { anthropicAt, failureOf, openAiAt, textRequest, valueRequest } from './support.ts';

const sheet = z.object({
  name: z
    .string()
    .min(3)
    .max(5)
    .transform((name) => name.trim()),
  trust: z.number().int().min(10).max(100),
  tags: z.array(z.string().max(4)).min(2).max(3),
  mood: z.enum(['calm', 'shy']).nullable(),
});
const valid = { name: '한서린', trust: 50, tags: ['책', '비'], mood: null };
const structuredRequest = () => ({ ...valueRequest(), schema: sheet });

describe.each([
  { name: 'Anthropic', fake: await startFakeAnthropic(), connect: anthropicAt, errorEvent: 'busy' },
  { name: 'OpenAI-compatible', fake: await startFakeOpenAi(), connect: openAiAt, errorEvent: 'interrupted' },
])('$name', async ({ fake, connect, errorEvent }) => {
  const model = await connect(fake.url);
  beforeEach(() => fake.reset());
  afterAll(() => fake.close());

  test('streams the text and nothing else', async () => {
    const deltas: string[] = [];
    const result = await model.stream(textRequest({ onText: (delta) => deltas.push(delta) }));
    expect(deltas.join('')).toBe(defaultReply);
    expect(result).toMatchObject({ text: defaultReply, cutShort: false });
  });

  test('delivers text while the reply is still open', async () => {
    fake.queue({ kind: 'pause', before: '앞', after: '뒤' });
    const onText = vi.fn();
    const reply = model.stream(textRequest({ onText }));
    await vi.waitFor(() => expect(onText.mock.calls).toEqual([['앞']]), 10_000);
    fake.resume();
    expect((await reply).text).toBe('앞뒤');
  });

  test('keeps a reply that ran into the token limit', async () => {
    fake.queue({ kind: 'maxTokens', text: '그러니까' });
    expect(await model.stream(textRequest())).toMatchObject({ text: '그러니까', cutShort: true });
  });

  test.each([
    [{ kind: 'status', status: 429 }, 'busy', 3],
    [{ kind: 'status', status: 529 }, 'busy', 3],
    [{ kind: 'status', status: 429, retryAfterSeconds: 60 }, 'busy', 1],
    [{ kind: 'status', status: 500 }, 'unavailable', 3],
    [{ kind: 'status', status: 400 }, 'unavailable', 1],
    [{ kind: 'status', status: 401 }, 'unavailable', 1],
    [{ kind: 'refusal' }, 'refused', 1],
    [{ kind: 'refusal', text: '그건' }, 'refused', 1],
    [{ kind: 'text', text: ' \n' }, 'invalid', 1],
    [{ kind: 'cut' }, 'interrupted', 1],
    [{ kind: 'earlyEnd' }, 'interrupted', 1],
    [{ kind: 'errorEvent' }, errorEvent, 1],
  ] as const)('%j fails as %s after %i requests', async (behaviour, kind, requests) => {
    fake.always(behaviour);
    const failure = await failureOf(model.stream(textRequest()));
    expect(failure.kind).toBe(kind);
    expect(failure.message).not.toMatch(/Scripted|test-key|서린/);
    expect(fake.requests).toHaveLength(requests);
  });

  test('recovers before the first token, and bills only the requests that were accepted', async () => {
    const once = (await model.stream(textRequest())).usage;
    fake.queue({ kind: 'status', status: 429 });
    expect((await model.stream(textRequest())).usage).toEqual(once);
    fake.queue({ kind: 'errorEvent', text: '' });
    const retried = await model.stream(textRequest());
    expect(retried.text).toBe(defaultReply);
    expect(retried.usage.costMicros).toBeGreaterThan(once.costMicros);
  });

  test('estimates the cost of a stream that died before its usage', async () => {
    fake.queue({ kind: 'earlyEnd', text: '가나다라마바사' });
    const { usage } = await failureOf(model.stream(textRequest()));
    expect(usage?.outputTokens).toBe(7);
    expect(usage?.inputTokens).toBeGreaterThan(0);
    expect(usage?.costMicros).toBeGreaterThan(0);
  });

  test.each([
    [{ kind: 'hang' }, { idleMs: 150 }],
    [{ kind: 'pause' }, { idleMs: 150 }],
    [{ kind: 'text', text: '가'.repeat(4000), tokenDelayMs: 10 }, { totalMs: 200 }],
  ] as const)('times out, case %#', async (behaviour, deadlines) => {
    const hasty = await connect(fake.url, deadlines);
    fake.always(behaviour);
    expect((await failureOf(hasty.stream(textRequest()))).kind).toBe('timeout');
  });

  test('a steady stream may outlast the idle deadline', async () => {
    fake.queue({ kind: 'text', text: '가'.repeat(240), tokenDelayMs: 20 });
    const steady = await connect(fake.url, { idleMs: 1000 });
    expect((await steady.stream(textRequest())).text).toHaveLength(240);
  });

  test('pings keep a model that thinks in silence alive', async () => {
    fake.queue({ kind: 'thinking', ms: 2000 });
    const waiting = await connect(fake.url, { idleMs: 1000 });
    expect((await waiting.stream(textRequest())).text).toBe(defaultReply);
  });

  const efforts = () => fake.requests.map((body) => /effort":"(\w+)/.exec(JSON.stringify(body))?.[1]);
  const limits = () => fake.requests.map((body) => body.max_tokens);

  test('a small structured call thinks little, has room for it, and gets more after reaching the limit', async () => {
    fake.queue({ kind: 'maxTokens', text: '' }, { kind: 'json', value: valid });
    expect((await model.structured(structuredRequest())).value).toEqual(valid);
    expect(efforts()).toEqual(['low', 'low']);
    expect(limits()).toEqual([2348, 4696]);
  });

  test('a reply whose limit went on thinking is asked for once more, with a higher one', async () => {
    fake.queue({ kind: 'maxTokens', text: '' });
    expect(await model.stream(textRequest())).toMatchObject({
      text: defaultReply,
      usage: { outputTokens: 2 * reportedTokens.output },
    });
    expect(limits()).toEqual([300, 4096]);
    fake.always({ kind: 'maxTokens', text: '' });
    expect((await failureOf(model.stream(textRequest()))).kind).toBe('invalid');
  });

  test('a model that refuses the effort is asked without, from then on', async () => {
    const older = await connect(fake.url);
    fake.queue({ kind: 'status', status: 400, message: 'This model does not support the effort parameter.' });
    for (const tier of ['main', 'main', 'fast'] as const)
      await older.stream(textRequest({ tier, effort: 'medium' }));
    expect(efforts()).toEqual(['medium', undefined, undefined, 'medium']);
  });

  test('stops when aborted, and then sends nothing more', async () => {
    fake.queue({ kind: 'pause' });
    const controller = new AbortController();
    const onText = vi.fn(() => controller.abort());
    const request = textRequest({ signal: controller.signal, onText });
    expect((await failureOf(model.stream(request))).kind).toBe('aborted');
    expect((await failureOf(model.stream(request))).usage?.costMicros).toBe(0);
    expect(onText).toHaveBeenCalledOnce();
    expect(fake.requests).toHaveLength(1);
  });

  test('sends a schema that is enough to build a valid answer from', async () => {
    expect((await model.structured(structuredRequest())).value).toMatchObject({ trust: 10, mood: 'calm' });
    expect(fake.requests).toHaveLength(1);
  });

  test('shows a picture at the end of the user’s last turn', async () => {
    const request = structuredRequest();
    const picture = { bytes: Buffer.from('pixels'), mediaType: 'image/webp' as const };
    await model.structured({ ...request, prompt: { ...request.prompt, picture } });
    expect(JSON.stringify(fake.requests[0]?.messages.at(-1))).toMatch(/"user".*안녕.*image\/webp.*cGl4ZWxz/);
  });

  test('pulls an answer inside its bounds', async () => {
    fake.queue({
      kind: 'json',
      value: { ...valid, name: '😀'.repeat(9), trust: 140.5, tags: ['가나다라마', 'b', 'c', 'd'] },
    });
    const { value } = await model.structured(structuredRequest());
    expect(value).toEqual({ name: '😀😀😀😀…', trust: 100, tags: ['가나다…', 'b', 'c'], mood: null });
  });

  test('asks once more after invalid JSON, and bills both', async () => {
    fake.queue(
      { kind: 'invalidJson' },
      { kind: 'text', text: `\`\`\`json\n${JSON.stringify(valid)}\n\`\`\`` },
    );
    const result = await model.structured(structuredRequest());
    expect(result).toMatchObject({ value: valid, usage: { outputTokens: 2 * reportedTokens.output } });
  });

  test.each([
    { kind: 'invalidJson' },
    { kind: 'json', value: { ...valid, tags: [] } },
    { kind: 'maxTokens' },
  ] as const)('gives up on %j after two answers', async (behaviour) => {
    fake.always(behaviour);
    const failure = await failureOf(model.structured(structuredRequest()));
    expect(failure).toMatchObject({ kind: 'invalid', usage: { outputTokens: 2 * reportedTokens.output } });
  });

  test('does not ask again after a refusal', async () => {
    fake.queue({ kind: 'refusal', only: 'structured' });
    expect((await model.stream(textRequest())).text).toBe(defaultReply);
    expect((await failureOf(model.structured(structuredRequest()))).kind).toBe('refused');
  });
});
