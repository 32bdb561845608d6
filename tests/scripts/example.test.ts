import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packagePath } from '#server/platform/paths.ts';
import { startSite, type Site } from '#tests/support/site.ts';
import { createClient, failureOf } from '../../client/index.ts';

let site: Site;
beforeAll(async () => void (site = await startSite({ http: true, env: { DEMO_TOKEN_DELAY_MS: '2' } })));
afterAll(() => site.stop());

const runExample = (token: string) =>
  promisify(execFile)(process.execPath, ['--import', 'tsx', 'examples/create-and-chat.ts'], {
    cwd: packagePath(),
    env: { PATH: process.env.PATH, INYEON_URL: site.url, INYEON_TOKEN: token },
  });

test('the example script creates a character and prints its streamed reply', async () => {
  const { api } = await site.signUp();
  const { token, id } = await api.accounts.createToken({ name: 'example' });
  const { stdout } = await runExample(token);

  const [character] = (await api.characters.mine()).items;
  const reply = (await api.chat.open({ characterId: character!.id })).messages.at(-1)!;
  expect(reply).toMatchObject({ sender: 'character', status: 'done' });
  expect(stdout).toBe(`Price: 1 characterCreate\nCreated ${character!.id}\n${reply.text}\n`);

  await api.accounts.revokeToken({ id });
  await expect(runExample(token)).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining('폐기') });
});

test('a script gets the code and a localised message, and cannot make tokens', async () => {
  const { token } = await (await site.signUp()).api.accounts.createToken({ name: 'script' });
  const client = createClient({ url: site.url, token, locale: 'en' });
  const tooLong = await client.chat.send
    .mutate({ characterId: 'test', id: crypto.randomUUID(), message: 'x'.repeat(4001) })
    .catch(failureOf);
  expect(tooLong).toEqual({
    code: 'server.invalidInput',
    status: 400,
    message: 'Message: Use at most 4,000 characters.',
    fields: { message: 'Use at most 4,000 characters.' },
  });
  expect(await client.accounts.createToken.mutate({ name: 'second' }).catch(failureOf)).toMatchObject({
    code: 'accounts.browserOnly',
  });
  expect(await createClient({ url: site.url }).wallet.balance.query().catch(failureOf)).toMatchObject({
    status: 401,
  });
});
