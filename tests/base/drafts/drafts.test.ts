import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { draftLimits } from '#domain/base/drafts.ts';
import { day } from '#domain/time.ts';
import { downloadData } from '#tests/support/privacy.ts';
import { failureOf, startSite, type Site } from '#tests/support/site.ts';

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.stop());

const key = 'project';
const tab =
  (id = randomUUID()) =>
  (sequence: number) => ({ id, sequence });

test('a save from an older version, or one that arrives late, changes nothing', async () => {
  const { drafts } = (await site.signUp()).api;
  const [here, there] = [tab(), tab()];
  const save = (title: string, origin: object) =>
    drafts.save({ key, baseVersion: 0, fields: { title }, ...origin });

  expect(await save('둘째', { writer: here(2) })).toEqual({ outcome: 'saved', version: 1 });
  expect(await save('첫째', { writer: here(1) })).toEqual({ outcome: 'saved', version: 1 });
  expect(await save('옛 창', { writer: there(9) })).toEqual({ outcome: 'conflict', version: 1 });
  expect((await drafts.get({ key })).fields).toEqual({ title: '둘째' });

  // The answer to the first save was lost, and then the page was loaded again.
  expect((await save('셋째', { writer: here(3) })).outcome).toBe('saved');
  expect((await save('낡은 사본', { writer: there(1), continues: here(2) })).outcome).toBe('conflict');
  expect((await save('넷째', { writer: there(1), continues: here(4) })).outcome).toBe('saved');
  expect((await drafts.get({ key })).fields).toEqual({ title: '넷째' });
});

test('an autosave that arrives after its form was sent does not bring the draft back', async () => {
  const { drafts } = (await site.signUp()).api;
  const writer = tab();
  await drafts.save({ key: 'novel:new', baseVersion: 0, writer: writer(5), fields: {} });
  await drafts.save({
    key: 'novel:new',
    baseVersion: 0,
    writer: writer(4),
    fields: { title: '늦은 자동 저장' },
  });
  expect(await drafts.list({ kind: 'novel' })).toEqual([]);
});

test('drafts are their writer’s alone, keep text as typed, and are in the data download', async () => {
  const [member, other] = [await site.signUp(), await site.signUp()];
  const fields = { description: `  들여 쓴 줄\n\n${'가'.repeat(30_000)} ` };
  await member.api.drafts.save({ key, baseVersion: 0, fields });
  await other.api.drafts.save({ key, baseVersion: 1, fields: { description: '남의 것' } });
  expect((await member.api.drafts.get({ key })).fields).toEqual(fields);
  expect((await failureOf(site.visitor().api.drafts.get({ key }))).status).toBe(401);
  expect((await failureOf(site.visitor().api.drafts.save({ key, baseVersion: 0, fields }))).status).toBe(401);
  expect(Buffer.from((await downloadData(member))['drafts.json']!).toString()).toContain('들여 쓴 줄');
});

test('a discarded draft can be brought back, but not over a new one', async () => {
  const { drafts, undo } = (await site.signUp()).api;
  await drafts.save({ key, baseVersion: 0, fields: { title: '버린 것' } });
  await undo.restore(await drafts.discard({ key }));
  expect((await drafts.get({ key })).fields).toEqual({ title: '버린 것' });
  const discarded = await drafts.discard({ key });
  await drafts.save({ key, baseVersion: (await drafts.get({ key })).version, fields: { title: '새것' } });
  expect((await failureOf(undo.restore(discarded))).code).toBe('server.draftBegun');
});

test('the newest ten are listed, and only a draft beyond the limit is refused', async () => {
  const { drafts } = (await site.signUp()).api;
  const save = (name: number, fields = { title: '가제' }) =>
    drafts.save({ key: `novel:${name}`, baseVersion: 1, fields });
  for (let name = 0; name < draftLimits.perMember; name++) await save(name);
  expect(await drafts.list({ kind: 'novel' })).toHaveLength(10);
  expect((await failureOf(save(-1))).code).toBe('server.tooManyDrafts');
  expect((await save(0, { title: '고친 가제' })).outcome).toBe('saved');
  expect((await failureOf(save(1, { title: '가'.repeat(draftLimits.characters + 1) }))).status).toBe(400);
});

test('a guest’s draft is theirs alone, and moves to the account once, which keeps its own', async () => {
  const member = await site.signUp();
  await member.api.drafts.save({ key: 'character', baseVersion: 0, fields: { name: '도윤' } });
  const { api } = site.visitor();
  await api.drafts.save({ key: 'character', baseVersion: 0, fields: { name: '서린' } });
  expect((await site.visitor().api.drafts.get({ key: 'character' })).fields).toEqual({});

  await api.accounts.signIn({ email: member.email, password: member.password });
  expect([await api.drafts.claim(), await api.drafts.claim()]).toEqual([{ moved: 1 }, { moved: 0 }]);
  expect((await api.drafts.get({ key: 'character' })).fields).toEqual({ name: '서린' });
  expect(await api.drafts.list({ kind: 'character' })).toMatchObject([{ fields: { name: '도윤' } }]);
});

test('a guest’s draft goes after 30 days, and a member’s stays', async () => {
  const [member, guest] = [await site.signUp(), site.visitor()];
  const draft = { key: 'character', baseVersion: 0, fields: { name: '서린' } };
  for (const { api } of [member, guest]) await api.drafts.save(draft);
  site.advance(31 * day);
  await site.runSchedules();
  expect((await guest.api.drafts.get(draft)).fields).toEqual({});
  await member.api.accounts.signIn({ email: member.email, password: member.password });
  expect((await member.api.drafts.get(draft)).fields).toEqual(draft.fields);
});
