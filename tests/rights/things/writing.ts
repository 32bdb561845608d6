import { finish } from '#tests/support/characters.ts';
import { createProject, runAid } from '#tests/support/projects.ts';
import { marks, newId, thing } from '../scene.ts';
import { castMember, draft, episode, novel } from './novels.ts';

const started = thing(({ site, owner }) => createProject(site, owner, [27, 31], { title: marks.private }));

/** A private AI novel, with a cast of two. */
export const project = thing(async (scene) => (await started(scene)).novelId);
export const lead = thing(async (scene) => (await started(scene)).ids[0]);
export const rival = thing(async (scene) => (await started(scene)).ids[1]);

export const suggested = thing(async (scene) => {
  const novelId = await project(scene);
  await scene.api.aiProjects.suggestCharacters({ novelId });
  return (await scene.api.cast.get({ novelId })).suggestions[0]!.id;
});
export const relationship = thing(async (scene) => {
  const pair = { fromId: await lead(scene), toId: await rival(scene) };
  await scene.api.cast.relate({ novelId: await project(scene), ...pair, label: '맞수' });
});
export const world = thing(async (scene) =>
  scene.api.aiProjects.saveWorld({ novelId: await project(scene), background: '비가 그치지 않는 항구 도시' }),
);
export const aiWorld = thing(async (scene) => {
  await world(scene);
  await runAid(scene.owner, await project(scene), 'world');
});
export const aiRelationships = thing(async (scene) =>
  runAid(scene.owner, await project(scene), 'relationships'),
);

export const aiEpisode = thing(async (scene) => {
  const { generationId } = await scene.api.aiEpisodes.start({
    novelId: await project(scene),
    characterIds: [await lead(scene)],
    direction: marks.intimate,
    length: 1000,
    requestId: newId(),
    quote: (await scene.api.aiEpisodes.quote()).token,
  });
  return generationId;
});
export const aiDraft = thing(
  async (scene) => (await scene.api.aiEpisodes.get({ id: await aiEpisode(scene) })).order.episodeId!,
);

export const ownProse = thing(async (scene) => {
  const { id } = await scene.api.studio.episodes.create({ novelId: await project(scene) });
  await scene.api.studio.episodes.save({
    id,
    baseVersion: 1,
    title: '첫 화',
    text: '비가 왔다.\n'.repeat(200),
  });
});
export const plannedOutline = thing(async (scene) => {
  const order = { novelId: await project(scene), requestId: newId(), quote: 'cash:70' };
  return (await finish(scene.owner, scene.api.partner.planOutline(order))).id;
});

function pictureFor(use: 'episode' | 'cover') {
  return thing(async (scene) => {
    const drawing = scene.api.illustrations.draw({
      use,
      novelId: await novel(scene),
      episodeId: await draft(scene),
      characterIds: [await castMember(scene)],
      requestId: newId(),
      quote: (await scene.api.illustrations.quote()).token,
    });
    return (await finish(scene.owner, drawing)).id;
  });
}
export const illustration = pictureFor('episode');
export const cover = pictureFor('cover');

export const bibleEntry = thing(async (scene) => {
  const entry = { kind: 'place', name: '우체국', text: marks.intimate } as const;
  return (await scene.api.bible.add({ episodeId: await episode(scene), ...entry })).id;
});
