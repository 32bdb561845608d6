import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readOriginal } from '#server/features/images/index.ts';
import { packagePath } from '#server/platform/paths.ts';
import { say } from '#tests/support/chat.ts';
import { createStorage } from '#tests/support/database.ts';
import { runCommand } from '#tests/support/process.ts';
import { password, startSite, type Member } from '#tests/support/site.ts';
import { keepsake } from './keepsake.ts';

const folder = packagePath('tests/compatibility/backups');

test.for(readdirSync(folder))(
  'the backup %s opens whole, and its member carries on',
  async (name, { onTestFinished }) => {
    const storage = await createStorage();
    const restored = await runCommand(['restore', `${folder}/${name}`, '--replace'], storage.env);
    expect(restored).toMatchObject({ code: 0, stdout: expect.stringContaining('The audit is clean.') });
    const site = await startSite({ on: storage });
    onTestFinished(() => site.stop().then(storage.remove));

    const { api } = site.visitor();
    await api.accounts.signIn({ email: keepsake.email, password });
    // The bought cash. Bonuses expire, and the episode was paid from them.
    expect((await api.wallet.balance()).cash.permanent).toBe(9900);
    expect(await api.settlements.payoutAccount()).toMatchObject({ holder: expect.stringMatching(/./) });

    const [character] = (await api.characters.mine({ sort: 'oldest' })).items;
    expect(
      (await readOriginal(site.services, character!.portrait!.split('/').at(-1)!))?.toString('latin1', 8, 12),
    ).toBe('WEBP');
    expect((await api.chat.open({ characterId: character!.id })).messages.map(({ text }) => text)).toContain(
      keepsake.said,
    );
    expect(await say({ api } as Member, character!.id, '오랜만이야.')).toMatchObject({ status: 'done' });

    const [read] = (await api.reading.recent({})).items;
    expect(JSON.stringify(await api.reading.episode({ episodeId: read!.place.episodeId }))).toContain(
      keepsake.bought,
    );

    const [novel] = (await api.studio.novels.list({})).items;
    expect(JSON.stringify(await api.aiProjects.list({}))).toContain(keepsake.project);
    const [draft] = (await api.studio.episodes.list({ novelId: novel!.id, list: 'waiting' })).items;
    expect(JSON.stringify(await api.studio.episodes.get({ id: draft!.id }))).toContain(keepsake.draft);
    expect(JSON.stringify(await api.bible.browse({ novelId: novel!.id, kind: 'place' }))).toContain(
      keepsake.place,
    );
    await site.idle();
    expect(await site.audit()).toEqual([]);
  },
);
