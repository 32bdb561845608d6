import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { inspectCard, inspectManuscript } from '#server/cli/inspect.ts';
import { OperatorError } from '#server/platform/errors.ts';
import { json, png } from './support.ts';

const folder = mkdtempSync(join(tmpdir(), 'inyeon-inspect-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => void vi.restoreAllMocks());

function saved(content: string | Buffer) {
  const file = join(folder, 'sample');
  writeFileSync(file, content);
  return file;
}

test('the commands print JSON', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await inspectManuscript(saved('1화\n가\n\n나'));
  await inspectCard(saved(json({ name: '서윤', first_mes: '안녕' })));
  expect(log.mock.calls[0]).toEqual(['{"episodes":[{"title":"1화","text":"가\\n나"}]}']);
  expect(JSON.parse(log.mock.calls[1][0])).toMatchObject({ spec: 'chara_card_v3', data: { name: '서윤' } });
});

test('or fail with the cause in English', async () => {
  await expect(inspectCard(saved(png()))).rejects.toThrow(OperatorError);
  await expect(inspectCard(saved(png()))).rejects.toThrow('a picture with no card');
  await expect(inspectManuscript(saved(Buffer.alloc(21 * 2 ** 20)))).rejects.toThrow('limit of 20 MB');
  await expect(inspectManuscript(join(folder, 'absent'))).rejects.toThrow('no such file');
  await expect(inspectManuscript(folder)).rejects.toThrow('a folder');
});
