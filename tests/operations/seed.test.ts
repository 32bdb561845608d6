import { expect, test } from 'vitest';
import { users } from '#db/schema/accounts/accounts.ts';
import { messages } from '#db/schema/chat/chat.ts';
import { createStorage } from '#tests/support/database.ts';
import { runCommand } from '#tests/support/process.ts';
import { startSite } from '#tests/support/site.ts';

test('seeding gives the stated sizes, a clean audit, and content that can be found and read', async ({
  onTestFinished,
}) => {
  const storage = await createStorage();
  onTestFinished(() => storage.remove());
  const seed = (...args: string[]) => runCommand(['seed', ...args], storage.env);
  expect((await seed('--scale', 'big')).stderr).toContain('from 0.01 to 100');
  expect(await seed('--scale', '0.02')).toMatchObject({
    code: 0,
    stdout: 'Added 200 users, 200 characters, 20 novels, 2,000 messages.\n',
  });
  expect((await seed('--force')).stderr).toContain('seeded already');

  const site = await startSite({ on: storage });
  try {
    expect([await site.db.$count(users), await site.db.$count(messages)]).toEqual([200, 2000]);
    expect(await site.audit()).toEqual([]);
    const { api } = await site.signUp();
    const [popular] = (await api.characters.list({ sort: 'popular' })).items;
    expect((await api.characters.list({ query: popular!.name })).items).toContainEqual(popular);
    const [novel] = (await api.reading.novels({ sort: 'popular' })).items;
    const { firstEpisodeId } = await api.reading.novel({ novelId: novel!.id });
    const episode = await api.reading.episode({ episodeId: firstEpisodeId! });
    expect(episode.characters).toBeGreaterThanOrEqual(4800);
    expect(episode.likeCount).toBeGreaterThan(0);
  } finally {
    await site.stop();
  }
});
