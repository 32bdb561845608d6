import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { imageUrl } from '#domain/base/images.ts';
import { day } from '#domain/time.ts';
import { readOriginal } from '#server/features/base/images/store.ts';
import { uploadsOnShow } from '#server/features/site/moderation/pictures/on-show.ts';
import type { RouterInputs } from '#server/router.ts';
import { startFakeReplicate, type FakeReplicate } from '#tests/fakes/replicate.ts';
import { createCharacter, finish, generateCharacter, picture } from '#tests/support/characters.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
let replicate: FakeReplicate;
let owner: Member;

beforeAll(async () => {
  replicate = await startFakeReplicate();
  site = await startSite({
    http: true,
    env: { REPLICATE_API_TOKEN: 'r8_test', REPLICATE_BASE_URL: replicate.url, LOG_LEVEL: 'silent' },
  });
});
beforeEach(async () => {
  replicate.reset();
  replicate.always({ kind: 'success', image: await picture() });
  owner = await site.signUp();
});
afterAll(async () => {
  expect(await site.audit()).toEqual([]);
  await site.stop();
  await replicate.close();
});

const start = (id: string, order: Partial<RouterInputs['characters']['draw']> = {}) =>
  owner.api.characters.draw({
    id,
    mode: 'edit',
    request: '눈 오는 밤거리',
    requestId: randomUUID(),
    ...order,
  });
const draw = (...order: Parameters<typeof start>) => finish(owner, start(...order));
const workshop = (id: string) => owner.api.characters.workshop({ id });
const sent = () => replicate.requests.at(-1)!.input;

test('an edit is free once, then takes the fitting ticket, then cash', async () => {
  const id = await createCharacter(owner);
  await owner.give('imageReroll', 1);
  await owner.give('imageCorrection', 1);
  await draw(id);
  expect(sent().input_image).toMatch(/^data:image/);
  expect((await failureOf(start(id, { quote: 'imageReroll:1' }))).code).toBe('portraits.chooseFirst');
  await owner.api.characters.choose({ id, kind: 'image', keep: 'original' });
  expect((await workshop(id)).quotes).toMatchObject({
    edit: { asset: 'imageReroll' },
    regions: { asset: 'imageCorrection' },
    redraw: { token: 'paint:10' },
  });
  await draw(id, { quote: 'imageReroll:1' });
  expect((await workshop(id)).quotes.edit.token).toBe('cash:200');
});

test('marked regions reach the provider as a mask of the portrait’s size', async () => {
  const id = await createCharacter(owner);
  const tiny = { x: 0, y: 0, width: 0.1, height: 0.5 };
  expect((await failureOf(start(id, { regions: [tiny] }))).code).toBe('portraits.regionTooSmall');
  await draw(id, { regions: [{ x: 0.5, y: 0.25, width: 0.5, height: 0.25 }] });
  const mask = sharp(Buffer.from(String(sent().mask).split(',')[1]!, 'base64'));
  const { data, info } = await mask.greyscale().raw().toBuffer({ resolveWithObject: true });
  expect([info.width, info.height]).toEqual([100, 120]);
  expect(data.filter((level) => level === 255).length).toBe(50 * 30);
  expect([data[30 * 100 + 50], data[30 * 100 + 49], data[29 * 100 + 50]]).toEqual([255, 0, 0]);
});

test('a redraw of a minor asks for an ordinary portrait, with the current one as reference', async () => {
  await draw(await createCharacter(owner, { age: 16 }), { mode: 'redraw', request: '', quote: 'paint:10' });
  expect(sent().prompt).toContain('fully clothed');
  expect(sent().prompt).not.toMatch(/attractive|Body type/);
  expect(sent().input_images).toHaveLength(1);
});

test('a blocked picture costs nothing, keeps the free use, and earns a ticket once a week', async () => {
  const id = await createCharacter(owner);
  replicate.always({ kind: 'nsfw' });
  const attempts = [await draw(id), await draw(id)];
  site.advance(7 * day);
  attempts.push(await draw(id));
  expect(attempts.map(({ failure, isCompensated }) => [failure?.code, isCompensated])).toEqual([
    ['server.imageBlocked', true],
    ['server.imageBlocked', false],
    ['server.imageBlocked', true],
  ]);
  expect(await workshop(id)).toMatchObject({
    quotes: { edit: { asset: 'free' } },
    work: { image: { input: { request: '눈 오는 밤거리' } } },
  });
  await owner.api.generations.dismiss({ id: attempts[2]!.id });
  expect((await workshop(id)).work.image).toBeNull();

  replicate.reset();
  await draw(id);
  expect((await workshop(id)).quotes.edit).toMatchObject({ asset: 'imageReroll', balance: 2 });
});

test('a provider’s failure undoes a creation, and our own store’s earns a free picture', async () => {
  replicate.queue({ kind: 'failed' });
  expect((await generateCharacter(owner)).failure?.code).toBe('server.imageUnavailable');
  expect((await owner.api.characters.creationQuote()).balance).toBe(3);

  const put = vi.spyOn(site.services.files, 'put').mockRejectedValue(new Error('disk full'));
  const id = await createCharacter(owner);
  for (const call of [owner.api.characters.save, owner.api.characters.delete])
    expect((await failureOf(call({ id }))).code).toBe('portraits.noStorage');
  put.mockRestore();
  expect(await workshop(id)).toMatchObject({ portrait: null, quotes: { redraw: { asset: 'free' } } });
  await draw(id, { mode: 'redraw', request: '' });
  expect(await workshop(id)).toMatchObject({
    portrait: expect.any(String),
    quotes: { redraw: { asset: 'paint' }, edit: { asset: 'free' } },
  });
});

test('a failed creation waits with what was typed, for its user alone, until it is dismissed', async () => {
  const unfinished = ({ api }: Member) => api.generations.unfinished({ kind: 'character' });
  await createCharacter(owner);
  replicate.queue({ kind: 'failed' });
  const { id } = await generateCharacter(owner, { occupation: '등대지기' });
  expect(await unfinished(owner)).toMatchObject([
    { id, status: 'failed', input: { occupation: '등대지기' } },
  ]);
  expect(await unfinished(await site.signUp())).toEqual([]);
  await owner.api.generations.dismiss({ id });
  expect(await unfinished(owner)).toEqual([]);
});

test('once confirmed, edits fill the five slots of the dressing room', async () => {
  const id = await createCharacter(owner);
  await owner.give('paint', 100);
  await owner.api.characters.confirmPortrait({ id });
  const paid = { quote: 'paint:10' };
  expect((await failureOf(start(id, { ...paid, mode: 'redraw' }))).code).toBe('portraits.confirmed');
  for (const colour of ['red', 'green', 'black', 'white']) {
    replicate.queue({ kind: 'success', image: await picture(colour) });
    await draw(id, paid);
  }
  expect((await failureOf(start(id, paid))).code).toBe('portraits.roomFull');
  const { room } = await workshop(id);
  expect(room.map(({ isCurrent }) => isCurrent)).toEqual([false, false, false, false, true]);
  const [newest, first] = [
    { id, imageId: room[0]!.id },
    { id, imageId: room[4]!.id },
  ];
  expect((await failureOf(owner.api.characters.deselectImage(first))).code).toBe('portraits.inUse');
  await owner.api.characters.applyImage(newest);
  await owner.api.characters.deselectImage(first);
  expect((await failureOf(owner.api.characters.applyImage(first))).code).toBe('portraits.notInRoom');
  expect((await workshop(id)).portrait).toBe(room[0]!.path);
});

test('an uploaded phone photo is stored upright and without its metadata', async () => {
  const id = await createCharacter(owner);
  const { api } = await site.signUp({ staffRole: 'admin' });
  const upload = (content: Buffer) =>
    api.characters.uploadPortrait({ id, file: { name: 'photo.jpg', content } });
  const photo = await sharp(await picture())
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect((await failureOf(upload(Buffer.from('not a picture')))).code).toBe('server.notAnImage');
  await upload(photo);
  const { portrait, isAiPortrait } = await api.characters.get({ id });
  const { width, height, exif } = await sharp(
    await readOriginal(site.services, portrait!.split('/').at(-1)!),
  ).metadata();
  expect([width, height, exif, isAiPortrait]).toEqual([120, 100, undefined, false]);
  expect((await api.characters.imageHistory({ id })).map(({ origin }) => origin)).toEqual([
    'upload',
    'new_character',
  ]);
});

test('expressions come from uploads, the dressing room and a card, and are public only while shown', async () => {
  const id = await createCharacter(owner);
  const { characters, cards } = owner.api;
  const statusOf = async (path?: string | null) => (await fetch(site.url + imageUrl(path!, 80))).status;
  await characters.uploadPortrait({ id, emotion: 'happy', file: { content: await picture('#fedc01') } });
  const { room, portrait } = await workshop(id);
  expect(room).toHaveLength(1);
  await characters.setExpression({ id, emotion: 'sad', imageId: room[0]!.id });
  const { expressions } = await workshop(id);
  expect(expressions).toEqual({ happy: expect.any(String), sad: portrait });
  expect(await statusOf(expressions.happy)).toBe(404);

  await characters.setVisibility({ id, isPublic: true });
  const reader = await site.signUp();
  expect((await reader.api.chat.open({ characterId: id })).character.expressions).toEqual(expressions);
  expect(await statusOf(expressions.happy)).toBe(200);
  const hash = expressions.happy!.split('/').at(-1)!;
  expect(await uploadsOnShow(site.db, sql`stored_images.hash = ${hash}`, 5)).toMatchObject([{ id }]);
  expect((await workshop((await characters.createVariation({ id })).id)).expressions).toEqual(expressions);

  const imported = async (content: Buffer) => {
    const staged = await cards.stage({ file: { name: 'card.charx', content } });
    const { id: copy } = await cards.import({ id: staged.id, age: 25 });
    return { unused: JSON.stringify(staged.unused), names: Object.keys((await workshop(copy)).expressions) };
  };
  const ours = Buffer.from((await cards.export({ id, format: 'charx' })).content, 'base64');
  expect((await imported(ours)).names).toEqual(['happy', 'sad']);

  const files = {
    '서윤_화남.png': await picture('red'),
    'joy.png': Buffer.from('no'),
    'sadly.png': await picture(),
  };
  const assets = Object.keys(files).map((name) => ({
    type: 'x-risu-asset',
    name,
    uri: `embeded://${name}`,
    ext: 'png',
  }));
  const card = { spec: 'chara_card_v3', data: { name: '서윤', description: '사서', assets } };
  const theirs = await imported(
    Buffer.from(zipSync({ ...files, 'card.json': Buffer.from(JSON.stringify(card)) })),
  );
  expect(theirs.names).toEqual(['angry']);
  expect(Object.keys(files).filter((name) => theirs.unused.includes(name))).toEqual(['joy.png', 'sadly.png']);

  await characters.setExpression({ id, emotion: 'happy', imageId: null });
  expect((await workshop(id)).expressions).toEqual({ sad: portrait });
  expect(await statusOf(expressions.happy)).toBe(404);
});
