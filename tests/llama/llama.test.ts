import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { providerChecks } from '#server/operations/doctor/providers.ts';
import { parseConfig } from '#server/platform/config.ts';
import { createModelProvider } from '#server/providers/model/index.ts';
import { failureOf, textRequest, valueRequest } from '#tests/providers/support.ts';
import { say } from '#tests/support/chat.ts';
import { freePort } from '#tests/support/postgres.ts';
import { startSite } from '#tests/support/site.ts';
import { tinyModel } from './tiny-model.ts';

const folder = mkdtempSync(join(tmpdir(), 'inyeon-llama-'));
const file = join(folder, 'tiny.gguf');
writeFileSync(file, tinyModel());
afterAll(() => rmSync(folder, { recursive: true }));

async function serve(...options: string[]) {
  const port = String(await freePort());
  const common = [
    '--model',
    file,
    '--host',
    '127.0.0.1',
    '--port',
    port,
    '--seed',
    '1',
    '--threads',
    '1',
    '--parallel',
    '1',
  ];
  const server = spawn('llama-server', [...common, '--ctx-size', '24576', ...options], { stdio: 'ignore' });
  await once(server, 'spawn');
  afterAll(() => void server.kill());
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(async () => expect((await fetch(`${url}/health`)).status).toBe(200), 30_000);
  return url;
}

const overOpenAi = (url: string) => ({ OPENAI_BASE_URL: `${url}/v1`, OPENAI_MODEL: 'tiny' });
const overAnthropic = (url: string) => ({
  ANTHROPIC_BASE_URL: url,
  ANTHROPIC_API_KEY: 'none',
  ANTHROPIC_MODEL: 'tiny',
  ANTHROPIC_FAST_MODEL: 'tiny',
});
const connect = (env: Record<string, string>) => createModelProvider(parseConfig(env).model);

async function diagnosis(env: Record<string, string>) {
  const config = parseConfig({ ...env, DATA_DIR: folder });
  const findings = await Promise.all(providerChecks.map(async (check) => check(config)));
  return findings.find((finding) => finding?.subject === 'Text model');
}

const schema = z.object({
  name: z.string().min(1).max(8),
  mood: z.enum(['calm', 'shy']),
  trust: z.int().min(0).max(100),
  tags: z.array(z.string().max(4)).max(2),
});
const structuredRequest = valueRequest();

const url = await serve();

describe.each([
  ['OpenAI', overOpenAi(url)],
  ['Anthropic', overAnthropic(url)],
])('over the %s protocol', (_protocol, env) => {
  test('text streams up to its limit, with the server’s own count', async () => {
    const pieces: string[] = [];
    const result = await (
      await connect(env)
    ).stream(textRequest({ maxTokens: 300, onText: (piece) => pieces.push(piece) }));
    expect(result).toMatchObject({ text: pieces.join(''), cutShort: true, usage: { outputTokens: 300 } });
    expect(result.text).toMatch(/[가-힣]/);
  });

  test('a member chats with a character', async ({ onTestFinished }) => {
    const site = await startSite({ env });
    // This model never ends by itself, and every call would run to its limit.
    const { model } = site.services;
    const stream = model.stream.bind(model);
    model.stream = (request) => stream({ ...request, maxTokens: 200 });
    onTestFinished(() => site.stop());
    expect(await say(await site.signUp(), 'test', '안녕')).toMatchObject({
      status: 'done',
      text: expect.stringMatching(/[가-힣]/),
    });
  });

  test('the doctor finds the model', async () => {
    expect((await diagnosis(env))?.text).toContain('The provider offers tiny');
  });
});

test('the doctor finds the context that the server runs with, not the model’s largest', async () => {
  expect((await diagnosis(overOpenAi(url)))?.text).toContain('a context of 24576 tokens');
});

test('over the OpenAI protocol the schema is enforced, even with a bound too long for a grammar', async () => {
  const withLongBound = schema.extend({
    notes: z.array(z.string().max(5000)).max(0),
    flags: z.array(z.boolean()).max(5000),
  });
  const { value } = await (
    await connect(overOpenAi(url))
  ).structured({ ...structuredRequest, schema: withLongBound });
  expect(withLongBound.parse(value)).toEqual(value);
});

test('over the Anthropic protocol the server ignores the schema, and nonsense is refused', async () => {
  const failure = await failureOf(
    (await connect(overAnthropic(url))).structured({ ...structuredRequest, schema }),
  );
  expect(failure).toMatchObject({ kind: 'invalid', usage: { outputTokens: 2348 + 4696 } });
});

// Random weights cannot follow a prompt, so this server is held to a grammar from the start.
const obedient = await serve(
  '--grammar',
  String.raw`root ::= "{\"name\":\"" [a-z]{4} "\",\"mood\":\"shy\",\"trust\":" [1-9] ",\"tags\":[]}"`,
);

test('over the Anthropic protocol an answer that follows the schema is taken', async () => {
  const { value } = await (
    await connect(overAnthropic(obedient))
  ).structured({ ...structuredRequest, schema });
  expect(schema.parse(value)).toEqual(value);
});
