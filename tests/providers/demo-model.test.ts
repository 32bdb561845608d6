import { expect, test } from 'vitest';
import { z } from 'zod';
import { estimateTokens } from '#domain/tokens.ts';
import { createDemoProvider } from '#server/providers/model/demo/index.ts';
import { createModelProvider } from '#server/providers/model/index.ts';
import { failureOf, textRequest, valueRequest } from './support.ts';

const model = await createModelProvider({ provider: 'demo', tokenDelayMs: 1 });

test('streams whole characters, free of charge', async () => {
  const text = '가나😀😀\n𠮷다 hello😀';
  const deltas: string[] = [];
  const result = await model.stream(
    textRequest({ about: { fallback: text }, onText: (delta) => deltas.push(delta) }),
  );
  expect(deltas.join('')).toBe(text);
  expect(deltas.length).toBeGreaterThan(3);
  expect(deltas.filter((delta) => /\p{Cs}/u.test(delta))).toEqual([]);
  expect(result).toMatchObject({ text, usage: { model: 'demo', costMicros: 0 } });
});

test('stops when aborted', async () => {
  const controller = new AbortController();
  const request = textRequest({
    about: { fallback: '가'.repeat(30) },
    signal: controller.signal,
    onText: () => controller.abort(),
  });
  expect(await failureOf(model.stream(request))).toMatchObject({
    kind: 'aborted',
    usage: { outputTokens: 3 },
  });
});

test('holds structured answers to the schema', async () => {
  const schema = z.object({ level: z.number().int().positive(), name: z.string().min(1) });
  const ask = (name: string) =>
    createDemoProvider(0, () => ({ level: -4, name })).structured({ ...valueRequest(), schema });
  expect((await ask('서린')).value).toEqual({ level: 1, name: '서린' });
  expect((await failureOf(ask(''))).kind).toBe('invalid');
});

test.each([
  ['', 0],
  ['hello world!', 3],
  ['안녕하세요', 5],
  ['今日は', 3],
  ['😀', 2],
])('%j is about %i tokens', (text, tokens) => {
  expect(estimateTokens(text)).toBe(tokens);
});
