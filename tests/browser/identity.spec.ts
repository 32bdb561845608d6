import { newPerson, servePortOneScript, startFakePortOne, type FakePortOne } from '#tests/fakes/portone.ts';
import { createSerial } from '#tests/support/novels.ts';
import { test as base, expect, expectAccessible, openHydrated } from './fixtures.ts';

const test = base.extend<{ portOne: FakePortOne }>({
  portOne: ({ forFile }, use) => forFile('portOne', startFakePortOne).then(use),
  siteEnv: ({ portOne }, use) => use({ ...portOne.env, SEED_DEMO: 'false' }),
});

test.use({ viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true });

test('on a phone, the age gate leads through PortOne and back to the novel', async ({
  page,
  site,
  portOne,
  member,
}) => {
  const script = await servePortOneScript(page, portOne, newPerson());
  const { novelId } = await createSerial(site, [{}], { title: '붉은 밤', ageRating: 'adult' });
  async function visitCarrier() {
    await page.getByRole('button', { name: '본인인증 하기' }).click();
    await page.getByRole('link', { name: 'Return' }).click();
  }

  await openHydrated(page, `/novels/${novelId}`);
  await page.getByRole('link', { name: '본인인증 하기' }).click();
  await expect(page.getByRole('button', { name: '본인인증 하기' })).toBeEnabled();
  expect(script.loads).toBe(0);
  script.cancels = true;
  await visitCarrier();
  await expect(page.getByRole('alert')).toContainText('본인인증이 끝나지 않았어요');
  await expectAccessible(page);

  script.cancels = false;
  await visitCarrier();
  await expect(page.getByRole('heading', { name: '붉은 밤' })).toBeVisible();
  expect((await member.api.verification.status()).passed).toMatchObject({ birthDate: '1990-05-17' });
  expect((await page.request.get('/')).headers()['content-security-policy']).not.toContain('portone');
});
