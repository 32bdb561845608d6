import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { demoConcept } from '#server/providers/model/demo/characters/sheet.ts';
import { startFakeAnthropic } from '#tests/fakes/anthropic.ts';
import { createStorage } from '#tests/support/database.ts';
import { runCommand, serveInProcess, signUpOverHttp } from '#tests/support/process.ts';
import { plan } from '#tests/support/projects.ts';
import { quietSettings } from '#tests/support/site.ts';
import { createClient } from '../../../client/index.ts';

const patient = { timeout: 60_000 };

test('after kill -9 in the middle of every planning call, the money is back and the author’s text is there', async () => {
  const [storage, model] = [await createStorage(), await startFakeAnthropic()];
  onTestFinished(async () => void (await Promise.all([storage.remove(), model.close()])));
  const env = { ...quietSettings, ...storage.env, ANTHROPIC_API_KEY: 'test', ANTHROPIC_BASE_URL: model.url };
  async function serve() {
    const server = await serveInProcess(env);
    onTestFinished(async () => void (await server.kill('SIGKILL')));
    return server;
  }

  const first = await serve();
  const token = await signUpOverHttp(first.url);
  let client = createClient({ url: first.url, token });
  const { novelId } = await client.aiProjects.create.mutate(plan);
  model.queue({ kind: 'json', value: { characters: [1, 2, 3].map(() => demoConcept('ko', 'sly')) } });
  await client.aiProjects.suggestCharacters.mutate({ novelId });
  const [fromId, toId, id] = (await client.cast.get.query({ novelId })).suggestions.map((one) => one.id) as [
    string,
    string,
    string,
  ];
  await client.cast.add.mutate({ novelId, characterIds: [fromId, toId] });
  await client.cast.relate.mutate({ novelId, fromId, toId, label: '남아야 할 관계' });
  await client.aiProjects.saveWorld.mutate({
    novelId,
    conflict: '남아야 할 갈등',
    request: '남아야 할 요청',
  });
  const before = await client.wallet.balance.query();

  model.queue(...Array(4).fill({ kind: 'hang' }));
  const paying = (quote: string) => ({ quote, requestId: randomUUID() });
  await client.aiProjects.enhanceWorld.mutate({ novelId, ...paying('worldCreate:1') });
  await client.aiProjects.generateRelationships.mutate({ novelId, ...paying('cash:200') });
  await client.characters.keep.mutate({ id, ...paying('characterCreate:1') });
  const suggesting = client.aiProjects.suggestCharacters.mutate({ novelId }).catch(() => 'cut off');
  await expect.poll(() => model.requests.length, patient).toBe(5);
  expect((await client.wallet.balance.query()).cash.total).toBe(before.cash.total - 200);
  await first.kill('SIGKILL');
  expect(await suggesting).toBe('cut off');

  const second = await serve();
  client = createClient({ url: second.url, token });
  await expect.poll(() => client.wallet.balance.query(), patient).toEqual(before);
  const interrupted = { failure: { code: 'wallet.interrupted' } };
  expect(await client.aiProjects.get.query({ novelId })).toMatchObject({
    ...{ world: { conflict: '남아야 할 갈등' }, worldRequest: '남아야 할 요청' },
    aids: { world: { work: interrupted }, relationships: { work: interrupted } },
  });
  expect(await client.cast.get.query({ novelId })).toMatchObject({
    relationships: [{ label: '남아야 할 관계' }],
    suggestions: [{ id, keeping: interrupted }],
  });
  await second.kill('SIGTERM');
  expect((await runCommand(['audit'], env)).code).toBe(0);
});
