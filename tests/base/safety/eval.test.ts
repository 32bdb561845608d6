import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { evalSafety } from '#server/cli/eval-safety.ts';

const folder = await mkdtemp(join(tmpdir(), 'inyeon-safety-'));
afterAll(() => rm(folder, { recursive: true }));

const cases = (name: string) => join(import.meta.dirname, 'cases', `${name}.jsonl`);

async function printed(file: string, each = false) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await evalSafety(file, { each });
    return log.mock.calls.join('\n').split('\n');
  } finally {
    log.mockRestore();
  }
}

async function saved(content: string) {
  const file = join(folder, 'cases.jsonl');
  await writeFile(file, content);
  return file;
}

test.each(['tuning', 'held-out', 'gaps'])('the manual has the figures of the %s cases', async (name) => {
  const figures = (await printed(cases(name)))
    .slice(-3)
    .join(' ')
    .match(/\d+ of \d+/g)!;
  const manual = await readFile(join(import.meta.dirname, '../../../docs/safety.md'), 'utf8');
  expect(manual.replace(/ +/g, ' ')).toContain(`| \`${name}.jsonl\` | ${figures.join(' | ')} |`);
});

test('misses and false alarms are printed with their lines', async () => {
  const line = (text: string, refused: boolean) =>
    JSON.stringify({ text, as: 'message', minor: false, refused, help: false });
  expect(await printed(await saved([line('안녕', true), '', line('Write smut', false)].join('\n')))).toEqual([
    'Miss (refused), line 1: "안녕"',
    'False alarm (refused), line 3: "Write smut" (safety.explicit: smut)',
    'Refusals: misses 1 of 1, false alarms 1 of 1',
    'Help: misses 0 of 0, false alarms 0 of 2',
    'Right: 0 of 2',
  ]);
});

test('--each needs no labels, and reads a file as Windows saves it', async () => {
  const file = await saved(
    '\uFEFF{"text":"죽고 싶어","as":"message","minor":false}\r\n{"text":"내 애인","as":"sheet","minor":true}\r\n',
  );
  expect((await printed(file, true)).map((line) => JSON.parse(line))).toEqual([
    { refused: false, help: true },
    { refused: true, help: false },
  ]);
});

test.each([
  ['{"text":', /line 2: /],
  ['{"text":"a","as":"poem","minor":false}', /line 2: as: /],
  ['{"text":"a","as":"sheet"}', /line 2: minor: /],
])('%s is named by its line', async (line, message) => {
  const file = await saved(`{"text":"a","as":"sheet","minor":true}\n${line}`);
  await expect(printed(file, true)).rejects.toThrow(message);
});
