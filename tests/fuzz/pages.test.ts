import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packagePath } from '#server/platform/paths.ts';
import { pages, pathOf, visit, type Fields } from '#tests/rights/pages.ts';
import { resolve, startStage, type Scene, type Stage } from '#tests/rights/scene.ts';
import { sourcesOf } from '#tests/rights/sources.ts';
import { params } from '#tests/rights/table/pages.ts';
import { username } from '#tests/rights/things/accounts.ts';
import { generation } from '#tests/rights/things/characters.ts';
import { chat, group, message, tarotDraw } from '#tests/rights/things/chats.ts';
import { paidOrder } from '#tests/rights/things/money.ts';
import { episode } from '#tests/rights/things/novels.ts';
import { project } from '#tests/rights/things/writing.ts';
import { someOf, timeout } from './settings.ts';
import { oddTexts } from './values.ts';

let stage: Stage;
let scene: Scene;
beforeAll(async () => {
  stage = await startStage({ http: true });
  scene = await stage.newScene();
});
afterAll(() => stage.site.stop());

function paramsFor(pattern: string) {
  return resolve(scene, {
    ...params,
    ...{ characterId: chat, chatId: chat, groupId: group, drawId: tarotDraw, generationId: generation },
    ...{ orderId: paidOrder, username, section: 'lore', view: 'test', provider: 'google' },
    ...(pattern.includes(':dialog') && { dialog: 'edit', id: message }),
    ...(pattern.startsWith('/ai-novel') && { novelId: project }),
    ...(pattern.startsWith('/novels') && { episodeId: episode }),
  }) as Promise<Fields>;
}

const sources = sourcesOf('app');

/** The names that a file, and those that it imports from its feature, may read from a query string. */
function queryNamesIn(file: string, seen = new Set<string>()): string[] {
  const source = sources.get(file);
  if (source === undefined || seen.has(file)) return [];
  seen.add(file);
  const reads = /(?:(?:search|[pP]arams|query)\w*(?:\.(?:get|getAll|has)\(|, ))'(\w+)'/g;
  const imported = [...source.matchAll(/from '(#app\/features\/[^']+|\.[^']+)'/g)].map(([, target]) =>
    target!.startsWith('#') ? packagePath(target!.slice(1)) : join(dirname(file), target!),
  );
  return [
    ...[...source.matchAll(reads)].map(([, name]) => name!),
    ...imported.flatMap((next) => queryNamesIn(next, seen)),
  ];
}

// Half of a surrogate pair, a lone byte and a cut escape cannot be written as text.
const encoded = [
  ...oddTexts.filter((text) => text.length < 1000 && !/\p{Cs}/u.test(text)).map(encodeURIComponent),
  '%ED%A0%80',
  '%FF',
  '%',
];

test.for(pages.map((page) => [page.name, page] as const))(
  '%s survives any address',
  { timeout },
  async ([name, { id, pattern }]) => {
    const valid = await paramsFor(pattern);
    const here = pathOf(pattern, valid);
    const names = ['ts', 'tsx'].flatMap((extension) => queryNamesIn(packagePath(`app/${id}.${extension}`)));
    const inPath = [...pattern.matchAll(/:(\w+)/g)].flatMap(([, param]) =>
      encoded.map((value) => pathOf(pattern, { ...valid, [param!]: value })),
    );
    const inQuery = [...new Set(['cursor', ...names])].flatMap((key) =>
      encoded.map((value) => `${here}?${key}=${value}`),
    );
    const browser = pattern.startsWith('/admin') ? scene.admin : scene.owner;
    for (const path of [here, ...someOf(inPath, 2, name), ...someOf(inQuery, 4, name)])
      expect.soft((await visit(stage.site, browser, path)).status, path.slice(0, 250)).toBeLessThan(500);
  },
);
