import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { evalMemory } from '#server/cli/eval.ts';
import { readDataset } from '#server/features/ai/recall/dataset.ts';
import { OperatorError } from '#server/platform/errors.ts';

const folder = await mkdtemp(join(tmpdir(), 'inyeon-eval-'));
afterAll(() => rm(folder, { recursive: true }));

const conversation = {
  session_10: Array.from({ length: 30 }, (_, index) => ({
    speaker: '민수',
    dia_id: `D10:${index + 1}`,
    text: '응',
  })),
  session_10_date_time: '12:05 am on 2 June, 2024',
  session_2: [
    { speaker: '서윤', dia_id: 'D2:1', text: '등대에 다녀왔어', blip_caption: 'a photo of a gull' },
  ],
  session_2_date_time: '1:56 pm on 8 May, 2024',
};
const json = (qa, changes = {}) => JSON.stringify([{ conversation: { ...conversation, ...changes }, qa }]);

async function saved(content) {
  const file = join(folder, 'memory.json');
  await writeFile(file, content);
  return file;
}

async function printed(content, options) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await evalMemory(await saved(content), options);
    return log.mock.calls.map(([line]) => line);
  } finally {
    log.mockRestore();
  }
}

test('scores the questions of categories 1 to 4 that have evidence', async () => {
  const qa = [
    { question: '등대는 언제 갔어?', evidence: ['D2:1'], category: 2 },
    { question: 'Which gull?', evidence: ['D2:1; D10:24'], category: 1 },
    { question: '등대', evidence: ['D10:1'], category: 5 },
    { question: '등대', evidence: [], category: 3 },
  ];
  expect(await printed(json(qa), {})).toEqual([
    'Questions scored (categories 1 to 4, with evidence): 2',
    'Recall at 5: 75.0%',
    'Recall at 10: 100.0%',
    'Recall at 25: 100.0%',
  ]);
});

// The unseen half has no test, so that nobody tunes a change until it passes.
test('recall on the development half of the Korean set does not fall', async () => {
  const lines = await printed(await readFile(new URL('korean-development.json', import.meta.url)), {});
  const [alone, withFacts] = lines[2].match(/[\d.]+(?=%)/g).map(Number);
  expect(lines[0]).toMatch(/: 80$/);
  expect(alone).toBeGreaterThanOrEqual(48);
  expect(withFacts).toBeGreaterThanOrEqual(65);
});

test('ranks 25 messages for every question, with no labels in the file', async () => {
  const lines = await printed(json([{ question: '등대' }, { question: '?' }]), { ranked: true });
  expect(
    lines.map((line) => JSON.parse(line)).map(({ question, ids }) => [question, ids[0], new Set(ids).size]),
  ).toEqual([
    ['등대', 'D2:1', 25],
    ['?', 'D10:30', 25],
  ]);
});

test('a byte order mark or UTF-16 changes nothing', async () => {
  const text = json([{ question: '등대' }]);
  const clean = await readDataset(await saved(text));
  expect(clean[0].messages.slice(0, 2).map(({ at }) => at.toISOString())).toEqual([
    '2024-05-08T13:56:00.000Z',
    '2024-06-02T00:05:00.000Z',
  ]);
  const utf16 = (content) => Buffer.from(content, 'utf16le');
  for (const bytes of [`\ufeff${text}`, utf16(`\ufeff${text}`), utf16(`\ufeff${text}`).swap16()]) {
    expect(await readDataset(await saved(bytes))).toEqual(clean);
  }
});

test.each([
  ['[{"conv', /not valid JSON/],
  [Buffer.from('7f454c4602010100', 'hex'), /Save it as UTF-8/],
  ['{}', /must hold a list/],
  [json([{}]), /\[0\]\.qa\.0\.question/],
  [json([], { session_2: [{ speaker: 'a', text: 'b' }] }), /session_2\.0\.dia_id/],
  [json([], { session_2_date_time: 'soon' }), /session_2_date_time: expected a time/],
  [json([{ question: '등대' }]), /Try --ranked/],
])('a bad file is refused with its cause (%#)', async (content, cause) => {
  const error = await printed(content, {}).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OperatorError);
  expect(error.message).toMatch(cause);
});

test('a missing file is named', async () => {
  await expect(evalMemory(join(folder, 'absent.json'), {})).rejects.toThrow(/Could not read .*absent\.json/);
});
