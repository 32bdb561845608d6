import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { plans } from '#db/schema/billing/plans.ts';
import { startFakeAnthropic } from '#tests/fakes/anthropic.ts';
import { openCast, writeDraft } from '#tests/support/bible.ts';
import { createStorage } from '#tests/support/database.ts';
import { createSerial } from '#tests/support/novels.ts';
import { serveInProcess } from '#tests/support/process.ts';
import { quietSettings, startSite } from '#tests/support/site.ts';
import { createClient } from '../../client/index.ts';

const patient = { timeout: 60_000 };

test(
  'after kill -9 in the middle of a backlog, a continuity check and a reply of the cast, nothing is charged or lost',
  { timeout: 240_000 },
  async () => {
    const [storage, model] = [await createStorage(), await startFakeAnthropic()];
    const servers: Awaited<ReturnType<typeof serveInProcess>>[] = [];
    onTestFinished(async () => {
      for (const server of servers) await server.kill('SIGKILL');
      await Promise.all([storage.remove(), model.close()]);
    });

    const site = await startSite({ env: storage.env });
    await site.db.update(plans).set({ freeTurns: 0 }).where(eq(plans.tier, 'free'));
    const { author, novelId, episodeIds } = await createSerial(site, [{}]);
    const episodeId = await writeDraft(author, novelId, '남아 있어야 할 원고');
    const characterIds = await openCast(site, author, novelId, [{ alias: '우체국장' }]);
    const { id: groupId } = await author.api.groups.enterNovel({ episodeId: episodeIds[0]!, characterIds });
    const { token } = await author.api.accounts.createToken({ name: 'test' });
    await site.stop();

    async function serve() {
      const server = await serveInProcess({
        ...quietSettings,
        ...storage.env,
        ANTHROPIC_API_KEY: 'test',
        ANTHROPIC_BASE_URL: model.url,
      });
      servers.push(server);
      return createClient({ url: server.url, token });
    }
    let client = await serve();
    const cash = async () => (await client.wallet.balance.query()).cash.total;
    model.always({ kind: 'hang' });
    await client.bible.backfill.mutate({ novelId, requestId: randomUUID(), quote: 'cash:50' });
    await client.bible.check.mutate({ episodeId, requestId: randomUUID(), quote: 'cash:150' });
    await client.groups.send.mutate({
      groupId,
      id: randomUUID(),
      message: '남아 있어야 할 말',
      quote: 'cash:30',
    });
    await expect.poll(() => model.requests.length, patient).toBe(4);
    expect(await cash()).toBe(770);
    await servers[0]!.kill('SIGKILL');

    client = await serve();
    await expect.poll(cash, patient).toBe(1000);
    const work = { failure: { code: 'wallet.interrupted' } };
    expect(await client.bible.status.query({ novelId, episodeId })).toMatchObject({
      backlog: { total: 2, work },
      check: { last: null, work },
    });
    expect((await client.groups.open.query({ groupId })).messages[0]!.text).toBe('남아 있어야 할 말');
    expect(JSON.stringify(await client.studio.episodes.get.query({ id: episodeId }))).toContain(
      '남아 있어야 할 원고',
    );
  },
);
