import sharp from 'sharp';
import { startFakePush } from '#tests/fakes/push.ts';
import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';

test.use({ fonts: true, serviceWorkers: 'allow', allowedErrors: [/ERR_INTERNET_DISCONNECTED|ERR_FAILED/] });

test('the site can be installed, keeps only an offline page, and shows it in place of any other', async ({
  page,
  context,
  site,
  member,
}) => {
  await openHydrated(page, '/wallet');
  const href = await page.locator('link[rel=manifest]').getAttribute('href');
  const manifest = await (await fetch(site.url + href)).json();
  expect(manifest).toMatchObject({ name: '인연', display: 'standalone', start_url: '/' });
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = await sharp(await (await fetch(site.url + src)).arrayBuffer()).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }

  await page.evaluate(() => navigator.serviceWorker.ready);
  await openHydrated(page, '/chat/test');
  const stored = await page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).matchAll()),
    );
    return Promise.all(all.flat().map((response) => response.text()));
  });
  expect(stored).toEqual([expect.stringContaining('인터넷에 연결되어 있지 않아요')]);
  expect(stored[0]).not.toContain(member.displayName);

  await context.setOffline(true);
  await page.goto('/settings');
  await expect(page.getByRole('heading')).toHaveText('인터넷에 연결되어 있지 않아요');
  await expectAccessible(page);
  await context.setOffline(false);
  await page.getByRole('link', { name: '다시 시도' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('설정');
});

test('push is asked for only after a tap, and its switches are saved', async ({ page, member }) => {
  const service = await startFakePush();
  const { endpoint, ...keys } = service.subscribe('').subscription;
  await service.close();
  // A test's browser has no push service to subscribe to.
  await page.addInitScript(
    (json) => {
      let held: object | null = null;
      Object.assign(window, { asked: 0 });
      Notification.requestPermission = async () => (window['asked']++, 'granted');
      Object.assign(PushManager.prototype, {
        getSubscription: async () => held,
        subscribe: async () => (held = { toJSON: () => json, unsubscribe: async () => (held = null) }),
      });
    },
    { endpoint, keys },
  );
  expect(await (await page.request.get('/settings/notifications')).text()).not.toMatch(
    />이 브라우저에서는 푸시 알림을 받을 수 없어요/,
  );
  await openHydrated(page, '/settings/notifications');
  const turnOn = page.getByRole('button', { name: '알림 켜기' });
  await expect(turnOn).toBeVisible();
  expect(await page.evaluate('asked')).toBe(0);
  await turnOn.click();
  await expect(page.getByRole('button', { name: '알림 끄기' })).toBeVisible();

  await page.getByRole('switch', { name: '댓글, 답글과 후원' }).uncheck();
  await page.getByLabel('방해 금지 시작').fill('22:30');
  await page.getByRole('button', { name: '저장' }).click();
  await expect(page.getByText('알림 설정을 저장했어요.')).toBeVisible();
  expect(await member.api.push.settings()).toMatchObject({
    isOnHere: true,
    topicsOff: ['replies'],
    quietFrom: '22:30',
  });
  await page.getByRole('button', { name: '알림 끄기' }).click();
  await expect.poll(async () => (await member.api.push.settings()).isOnHere).toBe(false);
});
