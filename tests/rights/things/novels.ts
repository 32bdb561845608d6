import { openCast, personaIdsOf } from '#tests/support/bible.ts';
import { createNovel, createSerial, publishEpisodes } from '#tests/support/novels.ts';
import { paragraph } from '#tests/support/reading.ts';
import { marks, newId, thing } from '../scene.ts';

export const blockId = 'first001';
export const settings = {
  title: '새벽 세탁소',
  description: '기억을 빨아 준다.',
  genres: ['fantasy' as const],
  freeSchedule: true,
};
export const manuscriptFile = {
  name: 'book.txt',
  content: Buffer.from(`1화 시작\n\n${marks.intimate}\n\n2화 다음\n\n둘째 글\n`),
};

/** A public serial. */
export const novel = thing(async ({ site, owner }) => {
  const id = await createNovel(site, owner);
  await publishEpisodes(site, id, [
    { document: [paragraph(blockId, '첫 편지가 왔다.')] },
    { text: marks.intimate, price: 500 },
  ]);
  return id;
});

function episodeAt(number: number) {
  return thing(async (scene) => {
    const { items } = await scene.api.studio.episodes.list({
      novelId: await novel(scene),
      list: 'published',
    });
    return items.find((item) => item.number === number)!.id;
  });
}
export const episode = episodeAt(1);
export const paidEpisode = episodeAt(2);

export const draft = thing(async (scene) => {
  const { episodes } = scene.api.studio;
  const { id } = await episodes.create({ novelId: await novel(scene) });
  const baseVersion = (await episodes.get({ id })).draft.version;
  await episodes.save({
    id,
    baseVersion,
    title: '쓰는 중',
    text: `${marks.intimate} 서린은 우체국 문을 열었다.`,
  });
  return id;
});
export const draftVersion = thing(
  async (scene) => (await scene.api.studio.episodes.get({ id: await draft(scene) })).draft.version,
);
export const scheduled = thing(async (scene) => {
  const id = await draft(scene);
  await scene.api.studio.episodes.publish({ id, isFree: true, at: '2031-06-01T09:00' });
  return id;
});

/** A save from a stale version is kept as a revision. */
export const revision = thing(async (scene) => {
  const episodeId = await draft(scene);
  const baseVersion = (await draftVersion(scene)) - 1;
  await scene.api.studio.episodes.save({ id: episodeId, baseVersion, title: '옛 글', text: marks.intimate });
  return (await scene.api.studio.revisions.list({ episodeId }))[0]!.id;
});

export const novelDraft = thing(async ({ api }) => {
  const key = `novel:${newId()}`;
  await api.drafts.save({ key, baseVersion: 0, fields: { title: marks.intimate } });
  return key;
});
export const manuscript = thing(async (scene) => {
  const novelId = await novel(scene);
  await scene.api.studio.manuscripts.upload({ novelId, file: manuscriptFile });
  return (await scene.api.studio.manuscripts.latest({ novelId }))!.id;
});

export const castMember = thing(async (scene) => {
  const member = { alias: '서린', name: marks.private, isActive: true };
  return (await openCast(scene.site, scene.owner, await novel(scene), [member]))[0]!;
});

export const persona = thing(
  async (scene) => (await personaIdsOf(scene.site, [await castMember(scene)]))[0]!,
);

export const play = thing(async (scene) => {
  const texts = { role: '당신은 문지기입니다.', scene: '문이 열린다.' };
  await scene.api.plays.save({
    episodeId: await episode(scene),
    characterIds: [await castMember(scene)],
    ...texts,
  });
});

export const comment = thing(
  async (scene) => (await scene.api.comments.post({ novelId: await novel(scene), content: '고맙습니다' })).id,
);
export const notice = thing(
  async (scene) =>
    (
      await scene.api.studio.notices.add({
        novelId: await novel(scene),
        title: '휴재',
        body: '한 주 쉽니다.',
      })
    ).id,
);
export const reportedNovel = thing(async (scene) => {
  const id = await novel(scene);
  await scene.admin.api.moderation.report({ kind: 'novel', id, reason: 'abuse' });
  return id;
});

/** For what nobody may do to their own work, such as buying or reporting it. */
const othersSerial = thing(({ site }) => createSerial(site));
export const othersNovel = thing(async (scene) => (await othersSerial(scene)).novelId);
export const othersEpisode = thing(async (scene) => (await othersSerial(scene)).episodeIds[0]!);
export const othersPaidEpisode = thing(async (scene) => (await othersSerial(scene)).episodeIds[1]!);
