import { readdirSync, readFileSync } from 'node:fs';
import type { BrowserContext, Page } from '@playwright/test';
import { packagePath } from '#server/platform/paths.ts';
import type { Site } from '#tests/support/site.ts';
import { expect, hydration, openHydrated, signInAs, test } from './fixtures.ts';
import { longForms, type LongForm } from './long-fields.ts';

test.use({ allowedErrors: [/ERR_INTERNET_DISCONNECTED|ERR_FAILED|ERR_NETWORK_CHANGED/] });

test('every long field is in the list', () => {
  const rendering = readdirSync(packagePath('app'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.tsx') && file !== 'ui/text-area.tsx')
    .filter((file) => /<textarea\b/i.test(readFileSync(packagePath('app', file), 'utf8')));
  expect(
    Object.values(longForms)
      .flatMap(({ sources }) => sources)
      .sort(),
  ).toEqual(rendering.sort());
});

async function prepare(
  site: Site,
  context: BrowserContext,
  { path, field, within = '', open, isForAdmin }: LongForm,
) {
  const [owner, admin] = [await site.signUp({ isAuthor: true }), await site.signUp({ staffRole: 'admin' })];
  await owner.give('cash', 10_000);
  const address = await path({ site, owner, admin, browser: owner, api: owner.api });
  await signInAs(context, site, isForAdmin ? admin : owner);

  const formOf = (page: Page) => page.locator(`${within} form:has(textarea[name="${field}"])`).first();
  const boxes = (page: Page) => formOf(page).locator('textarea');
  async function arrive(page: Page) {
    await hydration(page);
    await open?.(page);
    await expect(boxes(page).first()).toBeVisible();
  }
  const textsOf = async (page: Page, text: string) =>
    Array.from({ length: await boxes(page).count() }, (_, index) => `${text} ${index}번째 칸의 글\n둘째 줄`);
  return {
    formOf,
    arrive,
    async visit(page: Page) {
      await openHydrated(page, address);
      await arrive(page);
      return page;
    },
    async write(page: Page, text: string) {
      for (const [index, own] of (await textsOf(page, text)).entries())
        await boxes(page).nth(index).fill(own);
    },
    async expectText(page: Page, text: string) {
      for (const [index, own] of (await textsOf(page, text)).entries())
        await expect(boxes(page).nth(index)).toHaveValue(own);
    },
    send: (page: Page) => formOf(page).evaluate((form: HTMLFormElement) => form.requestSubmit()),
  };
}

for (const [name, form] of Object.entries(longForms)) {
  test(`${name} outlives a reload, another page, a lost connection and a stale tab`, async ({
    page,
    context,
    site,
  }) => {
    const { visit, arrive, write, expectText, send } = await prepare(site, context, form);
    const stale = await visit(await context.newPage());
    await visit(page);

    await write(page, '새로고침');
    await page.reload();
    await arrive(page);
    await expectText(page, '새로고침');

    await write(page, '다른 페이지');
    await page.evaluate(() => {
      history.pushState(null, '', '/terms');
      dispatchEvent(new PopStateEvent('popstate'));
    });
    await expect(page.getByRole('heading', { level: 1 })).toContainText('약관');
    await page.goBack();
    await arrive(page);
    await expectText(page, '다른 페이지');

    await context.setOffline(true);
    await write(page, '오프라인');
    await send(page);
    await expect(page.getByText(/서버에 연결/).first()).toBeVisible();
    await expectText(page, '오프라인');
    await page.goto('about:blank');
    await context.setOffline(false);

    await stale.bringToFront();
    await stale.close({ runBeforeUnload: true });
    await expectText(await visit(page), '오프라인');
  });

  if (form.edits)
    test(`${name} is not overwritten by a stale tab, until that is sent twice`, async ({
      page,
      context,
      site,
    }) => {
      const { visit, send, formOf } = await prepare(site, context, form);
      const box = (tab: Page) => formOf(tab).locator(`textarea[name="${form.field}"]`);
      const write = (tab: Page, text: string) => box(tab).fill(`${text}에서 쓴 글`);
      const post = (tab: Page) =>
        Promise.all([
          tab.waitForResponse(
            (answer) => answer.request().method() === 'POST' && answer.url().includes('_data'),
          ),
          send(tab),
        ]);
      await write(await visit(page), '옛 창');
      const newer = await visit(await context.newPage());
      await write(newer, '새 창');
      await post(newer);
      await newer.close();

      await write(page, '낡은 창');
      await post(page);
      const refusal = formOf(page).getByRole('alert');
      await expect(refusal).toContainText('다른 창에서');
      await expect(refusal).toContainText('새 창에서 쓴 글');
      await expect(box(page)).toHaveValue('낡은 창에서 쓴 글');

      await expect(formOf(page).locator('[aria-busy=true], [aria-disabled=true]')).toHaveCount(0);
      await post(page);
      await visit(page);
      await expect(box(page)).toHaveValue('낡은 창에서 쓴 글');
      await expect(page.getByText('쓰던 내용을 불러왔어요')).toBeHidden();
    });
}
