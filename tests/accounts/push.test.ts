import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { notify, type Notice } from '#server/features/base/index.ts';
import { startFakePush } from '#tests/fakes/push.ts';
import { createCharacter } from '#tests/support/characters.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
let service: Awaited<ReturnType<typeof startFakePush>>;
beforeAll(async () => {
  service = await startFakePush();
  // Noon in Seoul, and 03:00 in London.
  site = await startSite({ startAt: '2027-03-02T03:00:00Z', env: service.settings });
});
afterAll(async () => {
  await site.stop();
  await service.close();
});

async function withDevice(standing = {}, timeZone = 'Asia/Seoul') {
  const member = await site.signUp(standing);
  const device = service.subscribe((await member.api.push.settings()).publicKey);
  await member.api.push.subscribe({ ...device.subscription, timeZone });
  return { ...member, device };
}

const reply = { kind: 'commentReply', params: { novel: '붉은 실' }, url: '/novels/1' } as const;
async function tell(members: Pick<Member, 'id'>[], notice: Omit<Notice, 'subject'> = reply) {
  await notify(
    site.services,
    members.map(({ id }) => id),
    { ...notice, subject: randomUUID() },
  );
  await site.idle();
}

test('a push is signed, and decrypts to the notice in its reader’s language', async () => {
  const member = await withDevice({ locale: 'en' });
  await tell([member]);
  const [{ id }] = (await member.api.notifications.list({})).items;
  expect(member.device.received).toEqual([
    { title: 'Someone replied to your comment', body: '붉은 실', url: '/novels/1', tag: id },
  ]);
});

test('finished work is pushed without its name, and a payment is not pushed', async () => {
  const member = await withDevice();
  await createCharacter(member, { name: '비밀친구' });
  await tell([member], { kind: 'paymentReceived', params: { amount: '₩9,900' } });
  expect(member.device.received).toEqual([
    expect.objectContaining({ title: expect.stringContaining('끝났어요'), body: '' }),
  ]);
  expect(JSON.stringify(member.device.received)).not.toContain('비밀친구');
});

test('each switch, the quiet hours of the device’s own zone, and signing out all stop pushes', async () => {
  const [off, asleep, awake, napping, left] = [
    await withDevice(),
    await withDevice({}, 'Europe/London'),
    await withDevice({}, 'Europe/London'),
    await withDevice(),
    await withDevice(),
  ];
  await off.api.push.setPreferences({ topicsOff: ['replies'], quietFrom: '23:00', quietUntil: '07:00' });
  await awake.api.push.setPreferences({ topicsOff: ['work'], quietFrom: '00:00', quietUntil: '00:00' });
  await napping.api.push.setPreferences({ topicsOff: [], quietFrom: '11:30', quietUntil: '13:00' });
  await left.api.accounts.signOut();
  const all = [off, asleep, awake, napping, left];
  await tell(all);
  expect(all.map(({ device }) => device.received.length)).toEqual([0, 0, 1, 0, 0]);
  expect((await asleep.api.notifications.list({})).unreadCount).toBe(1);
});

test('a device that is gone is dropped, and one that is busy is tried again alone', async () => {
  const all = [await withDevice(), await withDevice(), await withDevice()];
  all[0]!.device.statuses.push(410);
  all[1]!.device.statuses.push(503);
  await tell(all);
  expect(all.map(({ device }) => device.received.length)).toEqual([0, 1, 1]);
  expect(await Promise.all(all.map(async ({ api }) => (await api.push.settings()).isOnHere))).toEqual([
    false,
    true,
    true,
  ]);
});

test('a browser that another member signs in to stops being the first one’s', async () => {
  const [first, second] = [await withDevice(), await site.signUp()];
  await second.api.push.subscribe({ ...first.device.subscription, timeZone: 'Asia/Seoul' });
  await tell([first]);
  expect(first.device.received).toEqual([]);
});

test.each([
  'https://push.example/send/1',
  'http://fcm.googleapis.com/send/1',
  'https://fcm.googleapis.com:8443/send/1',
  'https://fcm.googleapis.com.push.example/1',
  'https://fcm.googleapis.com@push.example/1',
  'https://notpush.apple.com/1',
])('%s is no push service', async (endpoint) => {
  const { api, device } = await withDevice();
  const refused = api.push.subscribe({ ...device.subscription, endpoint, timeZone: 'UTC' });
  expect((await failureOf(refused)).code).toBe('notifications.unknownService');
});
