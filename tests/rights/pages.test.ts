import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { checkRights, type Answer } from './check.ts';
import { pages, pathOf, visit, type Fields } from './pages.ts';
import { members } from './rules.ts';
import { resolve, startStage, type Scene, type Stage } from './scene.ts';
import { pageRows, params } from './table/pages.ts';
import { sale } from './things/money.ts';

let stage: Stage;
let readScene: Scene;
beforeAll(async () => {
  stage = await startStage({ http: true });
  readScene = await stage.newScene();
  await sale(readScene);
});
afterAll(() => stage.site.stop());

const guarded = pages.filter(({ pattern }) => /^\/(admin|author)(\/|$)/.test(pattern));

test('every /admin and /author route has a row, and every action a form', () => {
  expect(
    Object.entries(pageRows)
      .map(([name, { submit }]) => `${name} ${submit !== undefined}`)
      .sort(),
  ).toEqual(guarded.map(({ name, hasAction }) => `${name} ${hasAction}`).sort());
});

/** A download that is refused leads back to a page, with the reason. */
function verdictOf(
  { status, next }: Awaited<ReturnType<typeof visit>>,
  mayRedirect = false,
): Answer['verdict'] {
  if (next !== null) return mayRedirect && !next.startsWith('/login') ? 'allowed' : 'refused';
  if (status === 200) return 'allowed';
  return [401, 403, 404].includes(status) ? 'refused' : `failed: ${status}`;
}

describe.each(guarded.filter(({ name }) => name in pageRows))('$name', ({ id, name, pattern, hasLoader }) => {
  const { view, data = view, query = {}, redirects, submit } = pageRows[name]!;

  async function prepare(scene: Scene, asData: boolean, form?: unknown) {
    const named = Object.entries(params).filter(([param]) => pattern.includes(`:${param}`));
    const search = new URLSearchParams((await resolve(scene, query)) as Fields);
    if (asData) search.set('_data', id);
    if (name.endsWith('_index')) search.set('index', '');
    const path = `${pathOf(pattern, (await resolve(scene, Object.fromEntries(named))) as Fields)}?${search}`;
    const fields = (await resolve(scene, form)) as Fields | undefined;
    // A day's first page records the visit, whichever page it is.
    for (const caller of members.allowed) await stage.browserOf(caller, scene).api.rewards.claim();
    return async (browser: Scene['browser']) => {
      const answer = await visit(stage.site, browser, path, fields);
      // An action that succeeds answers 303. A 302 comes from a loader, after one that did not.
      const mayRedirect = fields ? answer.status !== 302 : redirects;
      return { verdict: verdictOf(answer, mayRedirect), text: answer.text };
    };
  }

  test.each(hasLoader ? ['page', 'data'] : ['page'])('opened as %s', (way) =>
    checkRights(stage, {
      rule: way === 'data' ? data : view,
      sharedScene: readScene,
      prepare: (scene) => prepare(scene, way === 'data'),
    }),
  );

  if (submit)
    test.each(['page', 'data'])('submitted as %s', (way) =>
      checkRights(stage, { rule: submit[0], prepare: (scene) => prepare(scene, way === 'data', submit[1]) }),
    );
});
