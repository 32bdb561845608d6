import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { ProviderFailure } from '#server/providers/failure.ts';
import { finish } from '#tests/support/characters.ts';
import { downloadData, leave, placesHolding } from '#tests/support/privacy.ts';
import { createProject, persona } from '#tests/support/projects.ts';
import { startSite, type Site } from '#tests/support/site.ts';
import { startStory } from './support.ts';

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.stop());

const paying = (quote: string) => ({ requestId: randomUUID(), quote });

test('all that was planned, written and drawn is in the download, and goes with the account', async () => {
  const { member, api, novelId, seorin, junho, write } = await startStory(site);
  const project = await createProject(site, member, [], { goal: '표식목표' });
  await api.aiProjects.saveWorld({ novelId: project.novelId, society: '표식사회' });
  await api.drafts.save({ key: `plan:${project.novelId}`, baseVersion: 0, fields: { title: '표식수정' } });
  await api.drafts.save({ key: 'project', baseVersion: 0, fields: { title: '표식초안' } });
  await api.cast.approve({ ...persona, novelId, characterId: seorin, speech: '표식말투' });
  await api.cast.relate({ novelId, fromId: seorin, toId: junho, label: '표식관계' });
  const { episodeId } = (await write({ direction: '표식지시' })).order;
  await finish(member, api.enhancements.start({ episodeId, passage: '표식문단', ...paying('cash:30') }));
  const picture = { novelId, episodeId, use: 'episode' as const, characterIds: [seorin], wish: '표식장면' };
  const { id } = await finish(member, api.illustrations.draw({ ...picture, ...paying('paint:10') }));
  await api.bible.add({ episodeId, kind: 'summary', text: '표식설정' });
  await api.partner.save({ novelId, outline: '표식개요', style: '표식문체' });
  await api.partner.addBeat({ novelId, beat: '표식전개' });

  const files = await downloadData(member);
  const wanted = {
    'novels/ai-projects.json': ['표식목표', '표식사회'],
    'novels/outlines-and-styles.json': ['표식개요', '표식문체'],
    'drafts.json': ['표식초안', '표식수정'],
    'novels/cast.json': ['표식말투'],
    'novels/relationships.json': ['표식관계'],
    'generations/episodes.json': ['표식지시'],
    'generations/enhancements.json': ['표식문단'],
    'generations/requests.json': ['표식장면'],
    [`story-bibles/${novelId}.json`]: ['표식설정'],
  };
  for (const [path, markers] of Object.entries(wanted))
    for (const marker of markers) expect(new TextDecoder().decode(files[path]), path).toContain(marker);
  expect(files[`generations/illustrations/${id}.webp`]?.length).toBeGreaterThan(0);

  await site.idle();
  await leave(member);
  expect(await placesHolding(site, '표식')).toEqual([]);
}, 60_000);

test('the end of a long generation is notified, done or failed, and that of a polish is not', async () => {
  const { member, api, novelId, write } = await startStory(site);
  const { episodeId } = (await write()).order;
  await finish(member, api.enhancements.start({ episodeId, passage: '문이 열렸다.', ...paying('cash:30') }));
  vi.spyOn(site.services.model, 'stream').mockRejectedValue(new ProviderFailure('unavailable', 'down'));
  await write();
  await site.idle();
  vi.restoreAllMocks();
  const { items } = await api.notifications.list({});
  expect(items.map(({ url }) => url)).toEqual([
    expect.stringContaining(`/author/novels/${novelId}/ai-episode?retry=`),
    `/author/novels/${novelId}/episodes/${episodeId}`,
  ]);
  expect(items[1]?.message).toContain('서린이 열쇠를 찾는다');
});
