import { expect, test } from 'vitest';
import { Exchange } from '#server/providers/model/exchange.ts';
import { textRequest } from './support.ts';

test('a finished call fires the signal that it gave its SDK, so that Node can let go of it', async () => {
  const signals: AbortSignal[] = [];
  const exchange = new Exchange(
    async ({ signal }, listener) => {
      signals.push(signal);
      listener.alive();
      listener.text('안녕');
      return 'complete';
    },
    'model',
    { input: 1, output: 1 },
    { idleMs: 20_000, totalMs: 40_000 },
  );
  expect(await exchange.ask({ ...textRequest(), model: 'model' })).toEqual({ text: '안녕', cutShort: false });
  expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
});
