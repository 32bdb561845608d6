import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { fetchWithKey } from '#server/providers/model/fetch.ts';
import { listen } from '#tests/fakes/server.ts';

/** An answer that has begun, and that the test goes on writing. */
async function begin(headers = {}) {
  const answers: ServerResponse[] = [];
  const server = await listen(async (_request, response) => {
    answers.push(response);
    response.writeHead(200, headers).write('first');
  });
  onTestFinished(() => server.close());
  const stop = new AbortController();
  const { body } = await fetchWithKey('k')(server.origin, { signal: stop.signal });
  const reader = body!.getReader();
  const read = async () => Buffer.from((await reader.read()).value ?? []).toString();
  expect(await read()).toBe('first');
  return { answer: answers[0]!, reader, read, stop };
}

test.each([{}, { connection: 'close' }])(
  'one read gives all that came since the last, up to the end (%o)',
  async (headers) => {
    const { answer, reader, read } = await begin(headers);
    for (const token of '오늘은바람이좋아') await delay(2, answer.write(token));
    await delay(50, answer.end('.'));
    expect(await read()).toBe('오늘은바람이좋아.');
    expect((await reader.read()).done).toBe(true);
  },
);

test.each(['while nobody reads', 'during a read'])('an answer that breaks off %s fails', async (when) => {
  const { answer, read } = await begin();
  answer.destroy();
  if (when === 'while nobody reads') await delay(50);
  await expect(read()).rejects.toThrow();
});

test.each(['signal', 'reader'])('the %s hangs up on the provider', async (by) => {
  const { answer, reader, stop } = await begin();
  const closed = once(answer, 'close');
  if (by === 'signal') stop.abort();
  else await reader.cancel();
  await closed;
  expect(answer.writableEnded).toBe(false);
});

test('a redirect keeps the body, and the key goes to no other origin', async () => {
  const seen: unknown[] = [];
  async function serve(location?: string) {
    const server = await listen(async (request, response) => {
      seen.push([request.url, request.headers.authorization, await text(request)]);
      if (location) response.writeHead(308, { location: request.url === '/' ? '/moved' : location });
      response.end('answer');
    });
    onTestFinished(() => server.close());
    return server.origin;
  }
  const answer = await fetchWithKey('k')(await serve(`${await serve()}/away`), {
    method: 'POST',
    body: '안녕',
  });
  expect(await answer.text()).toBe('answer');
  expect(seen).toEqual([
    ['/', 'Bearer k', '안녕'],
    ['/moved', 'Bearer k', '안녕'],
    ['/away', undefined, '안녕'],
  ]);
});
