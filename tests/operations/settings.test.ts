import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseConfig } from '#server/platform/config.ts';
import { environment } from '#server/platform/environment.ts';
import { packagePath } from '#server/platform/paths.ts';
import { runCommand } from '#tests/support/process.ts';

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['HOST', 'two words'],
  ['PUBLIC_URL', 'inyeon.example'],
  ['PUBLIC_URL', 'https://inyeon.example/app'],
  ['DATABASE_URL', 'mysql://localhost/inyeon'],
  ['TRUST_PROXY', 'everyone'],
  ['SEED_DEMO', 'maybe'],
  ['TIME_ZONE', 'Asia/Atlantis'],
  ['OPENAI_BASE_URL', 'http://127.0.0.1:11434/v1'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => parseConfig({ [name]: value })).toThrow(name);
});

test('with nothing set it is a demo on loopback, and a real model turns the samples off', () => {
  expect(parseConfig({ ANTHROPIC_API_KEY: '', PORT: ' ' })).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    seedDemo: true,
    model: { provider: 'demo' },
  });
  expect(parseConfig({ ANTHROPIC_API_KEY: 'key' })).toMatchObject({
    seedDemo: false,
    model: { provider: 'anthropic' },
  });
});

test('.env.example and the manual list every setting', () => {
  const names = Object.keys(environment.shape);
  const example = [...readFileSync(packagePath('.env.example'), 'utf8').matchAll(/^#? ?([A-Z_0-9]+)=/gm)].map(
    ([, name]) => name,
  );
  expect(example.toSorted()).toEqual(names.toSorted());
  const manual = readFileSync(packagePath('docs/configuration.md'), 'utf8');
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test.each([
  ['UTF-8', (text: string) => Buffer.from(text)],
  ['UTF-8 with a BOM', (text: string) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('a .env file saved as %s is read, and its bad setting stops start-up', async (_name, encode) => {
  const folder = mkdtempSync(join(tmpdir(), 'inyeon-env-'));
  writeFileSync(join(folder, '.env'), encode('PORT="eighty"\r\n# 메모\r\nLOG_LEVEL=error\r\n'));
  const result = await runCommand(['serve'], {}, folder);
  rmSync(folder, { recursive: true });
  expect(result).toEqual({
    code: 1,
    stdout: '',
    stderr: 'Bad setting PORT: must be a number from 0 to 65535\n',
  });
});

test('--help names the commands', async () => {
  expect(await runCommand(['--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/serve[^]*migrate[^]*audit/),
  });
});
