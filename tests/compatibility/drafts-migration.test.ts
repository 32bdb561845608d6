import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { characters } from '#db/schema/characters/characters.ts';
import { packagePath } from '#server/platform/paths.ts';
import { password, startSite } from '#tests/support/site.ts';
import { keepsake } from './keepsake.ts';
import { writeOldFolder } from './old-folder.ts';

test('every kind of draft and favourite, a chat with a cast and a link to Google that 0.1.0 stored opens whole', async ({
  onTestFinished,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'inyeon-test-'));
  const [novelDraft, groupId] = [randomUUID(), randomUUID()];
  await writeOldFolder(packagePath('tests/compatibility/backups/0.1.0.tar.gz'), folder, async (db) => {
    const member = sql`from users where email = ${keepsake.email}`;
    for (const statement of [
      sql`insert into character_drafts select id::text, '{"name": "쓰던 이름", "edition": "e"}', now() ${member}`,
      sql`insert into novel_drafts select ${novelDraft}::uuid, id, '{"title": "쓰던 작품"}', now() ${member}`,
      sql`insert into ai_project_drafts select id, gen_random_uuid(), '{"goal": "쓰던 목표"}', now() ${member}`,
      sql`update users set google_subject = 'google-1' where email = ${keepsake.email}`,
      sql`update ai_projects set edits = '{"title": "고치던 제목"}'`,
      sql`update characters set is_favourite = true where owner_id = (select id ${member}) and deleted_at is null and not is_temporary`,
      sql`insert into conversations (id, user_id, kind, novel_id, episode_id, last_seq, last_message_at, ai_notice_at, created_at)
        select ${groupId}::uuid, (select id ${member}), 'novel', novel_id, id, 1, now(), now(), now() from episodes limit 1`,
      sql`insert into group_members (conversation_id, character_id, position, alias, presence)
        select ${groupId}::uuid, id, 0, '우체국장', '[{"from": 1}]' from characters where name = '인물1'`,
      sql`insert into messages (conversation_id, seq, sender, speaker_id, text, status, created_at)
        select ${groupId}::uuid, 1, 'character', id, '어서 와요.', 'done', now() from characters where name = '인물1'`,
    ])
      await db.execute(statement);
  });
  const remove = async () => rmSync(folder, { recursive: true });
  const site = await startSite({ on: { env: { DATA_DIR: folder, DATABASE_URL: '' }, remove } });
  onTestFinished(() => site.stop().then(remove));

  site.services.signInProviders.google = {
    begin: async () => ({ url: '', attempt: { state: 's', verifier: 'v' } }),
    finish: async () => ({ subject: 'google-1', email: null, emailVerified: false, name: '' }),
  };
  const { api } = site.visitor();
  await api.accounts.startSignIn({ provider: 'google', redirectTo: '/' });
  await api.accounts.finishSignIn({ provider: 'google', search: 'code=1' });
  expect(await api.site.shell()).toMatchObject({
    viewer: { email: keepsake.email },
    waiting: { consents: ['terms', 'privacy', 'overseas', 'marketing'] },
  });
  await api.accounts.signIn({ email: keepsake.email, password });
  const favourites = await api.characters.favourites();
  expect(favourites).not.toEqual([]);
  expect(favourites).toHaveLength(
    (await api.characters.mine({ filter: 'all' })).items.flatMap((card) => [card, ...card.variations]).length,
  );
  const [project] = (await api.aiProjects.list({})).items;
  const keys = ['character', `novel:${novelDraft}`, 'project', `plan:${project!.id}`];
  expect(await Promise.all(keys.map(async (key) => (await api.drafts.get({ key })).fields))).toEqual([
    { name: '쓰던 이름' },
    { title: '쓰던 작품' },
    { goal: '쓰던 목표' },
    { title: '고치던 제목' },
  ]);

  const { members, messages } = await api.groups.open({ groupId });
  expect(members).toMatchObject([{ name: '우체국장' }]);
  expect(messages).toMatchObject([{ speakerId: members[0]!.id, text: '어서 와요.' }]);
  expect(await site.db.$count(characters, eq(characters.id, members[0]!.id))).toBe(0);
});
