import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { documentText } from '#domain/novels/document.ts';
import { startFakeAnthropic } from '#tests/fakes/anthropic.ts';
import { seoyun } from '#tests/support/characters.ts';
import { createStorage } from '#tests/support/database.ts';
import { runCommand, serveInProcess, signUpOverHttp } from '#tests/support/process.ts';
import { quietSettings } from '#tests/support/site.ts';
import { createClient } from '../../../client/index.ts';

const patient = { timeout: 60_000 };
const paying = (quote: string) => ({ requestId: randomUUID(), quote });

test('kill -9 in the middle of each kind of generation charges nothing and keeps what the author wrote', async () => {
  const [storage, model] = [await createStorage(), await startFakeAnthropic()];
  const env = {
    ...quietSettings,
    ...storage.env,
    ANTHROPIC_API_KEY: 'test',
    ANTHROPIC_BASE_URL: model.url,
    // A member's share of these is five.
    JOB_CONCURRENCY: '40',
  };
  let server = await serveInProcess(env);
  onTestFinished(async () => {
    await server.kill('SIGKILL');
    await Promise.all([storage.remove(), model.close()]);
  });
  const token = await signUpOverHttp(server.url);
  let client = createClient({ url: server.url, token });

  const created = await client.characters.create.mutate({ ...seoyun, ...paying('characterCreate:1') });
  const characterId = (await client.generations.get.query({ id: created.generationId, waitSeconds: 50 }))
    .result!.id;
  const plan = {
    title: '달빛 우체국',
    description: '편지가 모이는 곳.',
    genres: ['fantasy'],
    freeSchedule: true,
  };
  const { novelId } = await client.aiProjects.create.mutate(plan);
  await client.cast.add.mutate({ novelId, characterIds: [characterId] });
  const { id: episodeId } = await client.studio.episodes.create.mutate({ novelId });
  await client.studio.episodes.save.mutate({
    id: episodeId,
    baseVersion: 1,
    title: '첫 화',
    text: '내가 쓴 글.',
  });
  await client.chat.send.mutate({ characterId, id: randomUUID(), message: '안녕' });
  await expect
    .poll(async () => (await client.chat.open.query({ characterId })).messages.at(-1)?.status, patient)
    .toBe('done');
  const before = await client.wallet.balance.query();

  model.always({ kind: 'pause', before: '# 첫 화\n비가 왔다.\n쓰던 중이었다. ' });
  const drawing = { novelId, episodeId, characterIds: [characterId] };
  const chat = { chatId: characterId, from: 1, to: 9 };
  const started = [
    await client.aiEpisodes.start.mutate({
      novelId,
      episodeId,
      direction: '남을 말 0',
      ...paying((await client.aiEpisodes.quote.query()).token),
    }),
    await client.aiEpisodes.start.mutate({ novelId, chat, direction: '남을 말 1', ...paying('cash:500') }),
    await client.enhancements.start.mutate({ episodeId, passage: '남을 말 2', ...paying('cash:30') }),
    await client.illustrations.draw.mutate({
      ...drawing,
      use: 'episode',
      wish: '남을 말 3',
      ...paying('paint:10'),
    }),
    await client.illustrations.draw.mutate({
      ...drawing,
      use: 'cover',
      wish: '남을 말 4',
      ...paying('paint:10'),
    }),
  ].map(({ generationId }) => generationId);
  await expect.poll(() => new Set(JSON.stringify(model.requests).match(/남을 말 \d/g)).size, patient).toBe(5);
  await expect
    .poll(async () => (await client.aiEpisodes.get.query({ id: started[0]! })).text, patient)
    .not.toBe('');
  expect(await client.wallet.balance.query()).toMatchObject({ cash: { total: 470 }, paint: { total: 10 } });
  await server.kill('SIGKILL');

  server = await serveInProcess(env);
  client = createClient({ url: server.url, token });
  await expect.poll(() => client.wallet.balance.query(), patient).toEqual(before);
  for (const [index, id] of started.entries()) {
    const { failure, input } = await client.generations.get.query({ id });
    expect(failure?.code).toBe('wallet.interrupted');
    expect(Object.values(input)).toContain(`남을 말 ${index}`);
  }
  expect(documentText((await client.studio.episodes.get.query({ id: episodeId })).draft.document)).toBe(
    '내가 쓴 글.',
  );
  const failures = async () =>
    (await client.notifications.list.query()).items.filter(({ title, url }) => title.includes('실패') && url);
  await expect.poll(failures, patient).toHaveLength(4);
  expect((await client.studio.episodes.list.query({ novelId, list: 'waiting' })).items).toMatchObject([
    { id: episodeId },
  ]);
  await server.kill('SIGTERM');
  expect((await runCommand(['audit'], env)).code).toBe(0);
});
