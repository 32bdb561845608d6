import { buffer } from 'node:stream/consumers';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { openZip, streamZip } from '#server/formats/zip.ts';
import { createLanes, mostWaitingForMember } from '#server/platform/shares.ts';
import { createWorkers, workerLimits } from '#server/platform/workers.ts';
import { json } from '#tests/formats/support.ts';

const card = json({ name: '서윤', description: '사서' });
const asOne = { memberId: 'one' };

describe('worker threads', () => {
  const workers = createWorkers();
  afterAll(() => workers.close());

  test('give a result, or a refusal with its code', async () => {
    expect(await workers.run('readCharacterFile', card, asOne)).toHaveProperty('card.data.name', '서윤');
    await expect(workers.run('readCharacterFile', Buffer.alloc(0), asOne)).rejects.toMatchObject({
      code: 'files.empty',
    });
  });

  test('stop for a signal, and take the next task', async () => {
    const stop = new AbortController();
    const running = workers.run('readCharacterFile', card, { ...asOne, signal: stop.signal });
    queueMicrotask(() => stop.abort(new Error('left')));
    await expect(running).rejects.toThrow('left');
    expect(await workers.run('readCharacterFile', card, asOne)).toHaveProperty('card.data.name', '서윤');
  });

  test('refuse what takes too long', async () => {
    const limited = createWorkers({ ...workerLimits, ms: 1 });
    await expect(limited.run('readCharacterFile', card, asOne)).rejects.toMatchObject({
      code: 'server.tooHeavy',
    });
    await limited.close();
  });

  test('refuse what takes too much memory, and take the next task', async () => {
    const limited = createWorkers({ ...workerLimits, heapMegabytes: 96 });
    onTestFinished(() => limited.close());
    const readsCard = () =>
      expect(limited.run('readCharacterFile', card, asOne)).resolves.toHaveProperty('card');
    await readsCard();
    const json = Buffer.from(`[${'{},'.repeat(20_000)}{}]`);
    const book = { format: 'txt', episodes: Array(500).fill({ title: '', json }), pictures: new Map() };
    await expect(limited.run('writeBook', book as never, asOne)).rejects.toMatchObject({
      code: 'server.tooHeavy',
    });
    await readsCard();
  });
});

describe('lanes', () => {
  test('members take turns, however much one of them has asked for', async () => {
    const lanes = createLanes(1);
    const order: string[] = [];
    await Promise.all([...'aaabbc'].map((member) => lanes(member, async () => order.push(member))));
    expect(order.join('')).toBe('abcaba');
  });

  test('one member has one lane and a short line, and what is abandoned never begins', async () => {
    const lanes = createLanes(2);
    const begun: string[] = [];
    let finish = () => {};
    const first = lanes('a', () => new Promise<void>((resolve) => (finish = resolve)));
    const left = new AbortController();
    const line = Array.from({ length: mostWaitingForMember }, () =>
      lanes('a', async () => begun.push('a'), left.signal).catch(() => 'left'),
    );
    await expect(lanes('a', async () => begun.push('a'))).rejects.toMatchObject({
      code: 'server.tooMuchAtOnce',
    });
    await lanes('b', async () => begun.push('b'));
    left.abort();
    finish();
    await first;
    expect(new Set(await Promise.all(line))).toEqual(new Set(['left']));
    expect(begun).toEqual(['b']);
  });
});

describe('ZIP', () => {
  test('an archive in the 64-bit form is read', async () => {
    const writer = new ZipWriter(new Uint8ArrayWriter(), { zip64: true });
    await writer.add('원고.txt', new Uint8ArrayReader(Buffer.from('가나다')));
    const archive = await openZip(Buffer.from(await writer.close()), 1000);
    expect(String(await archive.read('원고.txt'))).toBe('가나다');
  });

  test('a cancelled download takes no more entries', async () => {
    let taken = 0;
    let close = () => {};
    const closed = new Promise<void>((resolve) => (close = resolve));
    function* endless() {
      try {
        for (;;) yield { path: `${taken++}`, content: Buffer.alloc(100_000), isStored: true };
      } finally {
        close();
      }
    }
    const reader = streamZip(endless(), new Date()).getReader();
    await reader.read();
    await reader.cancel();
    await closed;
    expect(taken).toBeLessThan(4);
  });

  test('a download whose source fails does not end as a whole archive', async () => {
    const content = new ReadableStream({ pull: (controller) => controller.error(new Error('no rows')) });
    await expect(buffer(streamZip([{ path: 'a', content }], new Date()))).rejects.toThrow('no rows');
  });
});
