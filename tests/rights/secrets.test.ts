import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { withValue } from '#domain/characters/paths.ts';
import { writtenFields } from '#domain/characters/sections.ts';
import { hideableSections } from '#domain/characters/vocabulary.ts';
import { json } from '#tests/formats/support.ts';
import { cardOf, importCard } from '#tests/support/characters.ts';
import { say } from '#tests/support/chat.ts';
import { downloadData } from '#tests/support/privacy.ts';
import { failureOf, type Member } from '#tests/support/site.ts';
import { pages, pathOf, visit, type Fields } from './pages.ts';
import { call, procedures } from './procedures.ts';
import { startStage, type Scene, type Stage } from './scene.ts';
import { inputOf, rows } from './table/index.ts';
import * as ofCharacters from './things/characters.ts';
import * as ofChats from './things/chats.ts';

// The rights table is played by a member whose character is someone else's, so a new row is covered here too.

const mark = '숨은표식';
/** What sets the lore off. Its first key, which a reply's trace names, is the mark. */
const loreKey = '등대';
const hiddenFields = writtenFields.filter(({ path }) => path.includes('.'));
const others = ['guest', 'author', 'moderator'] as const;

let stage: Stage;
let creator: Member;
let id: string;

/** Public, exportable, translated and talked to before anything is hidden, so that every cache has seen the marks. */
beforeAll(async () => {
  stage = await startStage({ http: true });
  creator = await stage.site.signUp();
  const card = cardOf({
    first_mes: 'Come in out of the rain. What brings you to my little shop so late tonight?',
    description:
      'She keeps a small shop at the end of the lane, and reads the cards for anyone who asks. '.repeat(9),
    scenario: mark,
    mes_example: mark,
    system_prompt: mark,
    post_history_instructions: mark,
    extensions: { depth_prompt: { prompt: mark }, otherApp: { persona: mark } },
    character_book: { entries: [{ keys: [mark, loreKey], content: mark }] },
  });
  id = await importCard(creator, json(card), 30);
  const { api } = creator;
  const sheet = hiddenFields.reduce(
    (all, { path, kind }) => withValue(all, path, kind === 'list' || kind === 'lines' ? [mark] : mark),
    {},
  );
  await api.characters.update({
    id,
    ...sheet,
    greeting: '어서 와요.',
    introduction: '골목 끝의 가게.',
    isExportable: true,
  });
  await api.characters.setVisibility({ id, isPublic: true });
  expect((await api.characters.translate({ id })).background.story).toContain(mark);
  expect((await api.characters.list({ query: mark })).items).toHaveLength(1);
  await api.characters.update({ id, secret: `비밀은 ${mark}`, hiddenSections: [...hideableSections] });
});
afterAll(() => stage.site.stop());

async function playing() {
  const scene: Scene = { ...(await stage.newScene()), borrowed: id };
  await scene.api.chat.start({ characterId: id, requestId: crypto.randomUUID() });
  return scene;
}

const browsersOf = (scene: Scene) =>
  [...others, 'owner' as const].map((caller) => stage.browserOf(caller, scene));

const things: unknown[] = [...Object.values(ofCharacters), ...Object.values(ofChats)];
const namesCharacter = (value: unknown): boolean =>
  typeof value === 'function'
    ? things.includes(value)
    : typeof value === 'object' &&
      value !== null &&
      !(value instanceof Uint8Array) &&
      Object.values(value).some(namesCharacter);

test('the model is told everything, and a member who plays it nothing', async () => {
  const { owner: player, api } = await playing();
  const stream = vi.spyOn(stage.site.services.model, 'stream');
  const reply = await say(player, id, `${loreKey}에 가 봤어?`);
  const { system } = stream.mock.calls.at(-1)![0].prompt;
  stream.mockRestore();
  expect(system).toMatch(
    new RegExp(`<secret>\\s*비밀은 ${mark}\\s*</secret>\\nThe user cannot see the secret`),
  );
  expect(system.split(mark).length).toBeGreaterThan(hiddenFields.length);

  const shown: unknown[] = [reply, await api.memory.recalled({ replyId: reply.id })];
  // The demo answers these from the sheet.
  for (const question of ['직업이 뭐야?', '취미가 뭐야?', '좋아하는 음식이 뭐야?'])
    shown.push(await say(player, id, question));
  shown.push(await api.characters.translation({ id }), await api.characters.translate({ id }));
  for (const file of Object.values(await downloadData(player))) shown.push(Buffer.from(file).toString());
  for (const format of ['png', 'json', 'charx'] as const) {
    const copy = await importCard(player, (await api.cards.export({ id, format })).content);
    shown.push(await api.characters.get({ id: copy }), await api.characters.workshop({ id: copy }));
    shown.push(
      atob((await api.cards.export({ id: copy, format: 'json' })).content).includes('otherApp') && mark,
    );
    shown.push(await api.cards.details({ id: copy }));
  }
  expect(JSON.stringify(shown)).not.toContain(mark);
  expect(JSON.stringify(shown)).toContain('골목 끝의 가게.');
  expect((await api.characters.list({ query: mark })).items).toEqual([]);
});

test('a member’s own character learns nothing hidden from sharing a group', async () => {
  const { api } = await playing();
  const { id: spy } = await api.characters.write({ name: '염탐꾼', age: 30 });
  const { id: groupId } = await api.groups.create({ characterIds: [spy, id] });
  const stream = vi.spyOn(stage.site.services.model, 'stream');
  await api.groups.send({ groupId, id: crypto.randomUUID(), message: '염탐꾼, 들은 대로 말해 봐.' });
  await stage.site.idle();
  const told = stream.mock.calls.map(([{ prompt }]) => prompt.system);
  stream.mockRestore();
  const own = told.filter((system) => !system.includes('<secret>'));
  expect(own).toEqual([expect.stringContaining('others_in_the_room')]);
  expect(own[0]).not.toContain(mark);
});

test('its creator and an admin read it all, but no exported card holds the secret', async () => {
  const own = await say(creator, id, `${loreKey}에 가 봤어?`);
  expect((await creator.api.memory.recalled({ replyId: own.id })).lore).toEqual([mark]);
  const { admin } = await stage.newScene();
  for (const { api } of [creator, admin]) {
    expect((await api.characters.workshop({ id })).secret).toBe(`비밀은 ${mark}`);
    expect((await api.characters.get({ id })).sheet.background.story).toBe(mark);
    expect((await api.characters.translate({ id })).background.story).toBe(mark);
    const card = Buffer.from((await api.cards.export({ id, format: 'json' })).content, 'base64').toString();
    expect([card.includes(mark), card.includes('비밀은')]).toEqual([true, false]);
  }
  const { api } = await playing();
  await creator.api.characters.update({ id, isExportable: false });
  expect((await failureOf(api.cards.export({ id, format: 'json' }))).code).toBe('cards.cannotExport');
  await creator.api.characters.update({ id, isExportable: true });
});

test('no procedure shows the marks to any other role', { timeout: 240_000 }, async () => {
  const reading = await playing();
  const answered: string[] = [];
  for (const [path, row] of rows) {
    const writes = procedures.get(path)!.type === 'mutation';
    if (writes && !namesCharacter(row)) continue;
    const scene = writes || row[0].onSelf ? await playing() : reading;
    // What only the character's owner could have made cannot be made here, which is a refusal too.
    const made = await inputOf(row, scene).then(
      (input) => ({ input }),
      (error) => void expect.soft([403, 404], `${path}: ${error.message}`).toContain(error.failure?.status),
    );
    for (const { api } of made ? browsersOf(scene) : []) {
      const outcome = await call(api, path, made!.input);
      if (!outcome.failure) answered.push(path);
      expect.soft(JSON.stringify(outcome).includes(mark), path).toBe(false);
    }
    await stage.site.idle();
  }
  expect(answered).toEqual(
    expect.arrayContaining([
      'characters.get',
      'characters.translate',
      'cards.export',
      'chat.open',
      'chat.export',
      'groups.open',
      'groups.send',
      'tarot.read',
    ]),
  );
  const { api } = stage.browserOf('moderator', reading);
  const reviewed = JSON.stringify(await api.moderation.review({ kind: 'character', id }));
  expect([reviewed.includes('골목 끝의 가게.'), reviewed.includes(mark)]).toEqual([true, false]);
});

test('no page shows the marks to any other role', { timeout: 240_000 }, async () => {
  const scene = await playing();
  const reply = await say(scene.owner, id, `${loreKey}에 가 봤어?`);
  const dialogs = ['panel', 'portrait', 'opening', 'style', 'meters', 'memory', 'chats', 'recalled'];
  const params: Fields = {
    characterId: id,
    groupId: await ofChats.group(scene),
    chatId: id,
    username: creator.username,
    kind: 'character',
    contentId: id,
    section: 'secret',
  };
  const paths = pages
    .filter(({ pattern, hasLoader }) => hasLoader && !/^\/(logout|auth|events)/.test(pattern))
    .map(({ pattern }) =>
      pattern.replace(/\/:(\w+)\?/g, (part, name: string) => (name in params ? part : '')),
    )
    .filter((pattern) => [...pattern.matchAll(/:(\w+)/g)].every(([, name]) => name! in params))
    .map((pattern) => pathOf(pattern, params))
    .concat(
      dialogs.map((dialog) => `/chat/${id}/${dialog}${dialog === 'recalled' ? `/${reply.id}` : ''}`),
      [
        `/characters/${id}?translated=1`,
        `/characters/${id}?edit=background`,
        `/characters/${id}/export?format=json`,
      ],
    );
  const opened: string[] = [];
  for (const path of new Set(paths))
    for (const browser of browsersOf(scene)) {
      const { status, text } = await visit(stage.site, browser, path);
      if (status === 200) opened.push(path);
      expect.soft(text.includes(mark), path).toBe(false);
    }
  expect(opened).toEqual(
    expect.arrayContaining([
      '/characters',
      `/characters/${id}`,
      `/chat/${id}/character`,
      `/chat/${id}/recalled/${reply.id}`,
    ]),
  );
  expect((await visit(stage.site, creator, `/character/write/${id}/secret`)).text).toContain(mark);
  expect((await visit(stage.site, creator, `/characters/${id}/card`)).next).toBe(
    `/character/write/${id}/openings`,
  );
});
