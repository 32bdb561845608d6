import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { createStorage, type Storage } from '#tests/support/database.ts';
import { startSite, type Member, type Site } from '#tests/support/site.ts';

export { expect };

/** Opens a page and waits for React, so that the test drives the scripted page. */
export async function openHydrated(page: Page, path: string) {
  await page.goto(path);
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
}

/** Fails on any WCAG 2.2 AA violation. It runs by itself at the end of each test; call it for states on the way. */
export async function expectAccessible(page: Page) {
  // A control that happens to be scrolled under the sticky header or a bar would count as too small.
  const scrolled = await page.evaluate(() => {
    const top = scrollY;
    scrollTo(0, 0);
    for (const bar of document.querySelectorAll<HTMLElement>('[data-tab-bar], .action-bar'))
      bar.style.position = 'static';
    return top;
  });
  const { violations } = await new AxeBuilder({ page })
    // Describing what passes, and merging frames in a second page, take most of its time.
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  await page.evaluate((top) => {
    for (const bar of document.querySelectorAll<HTMLElement>('[data-tab-bar], .action-bar'))
      bar.style.position = '';
    scrollTo(0, top);
  }, scrolled);
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 160)).join(' | ')}`),
  ).toEqual([]);
}

export async function signInAs(context: BrowserContext, site: Site, member: Member) {
  await context.addCookies([...member.cookies].map(([name, value]) => ({ name, value, url: site.url })));
}

// Chromium logs every refused form and every 404 page. Those are answers, and the tests assert them.
const expectedStatus = /^Failed to load resource: the server responded with a status of 4\d\d/;

function watchConsole(context: BrowserContext, errors: string[]) {
  context.on('weberror', (error) => errors.push(String(error.error())));
  context.on('console', (message) => {
    const isAsset = /\/(assets|files)\//.test(message.location().url);
    if (message.type() === 'error' && (isAsset || !expectedStatus.test(message.text())))
      errors.push(message.text());
  });
}

interface TestFixtures {
  /** Shared by the tests of one file, and by no others. */
  site: Site;
  /** A new account, already signed in on `page`. */
  member: Member;
  /** Console errors that the test provokes on purpose, as by going offline. */
  allowedErrors: RegExp[];
  /** Opens another browser, as a guest or as this member, under the same checks. */
  openBrowser: (member?: Member) => Promise<Page>;
  consoleErrors: string[];
}

interface WorkerFixtures {
  /** Settings for the site. */
  siteEnv: Record<string, string>;
  siteFor: (file: string) => Promise<Site>;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  siteEnv: [{}, { scope: 'worker', option: true }],
  siteFor: [
    async ({ siteEnv }, use) => {
      const env = { SEED_DEMO: 'true', DEMO_TOKEN_DELAY_MS: '5', ...siteEnv };
      // Seeding takes longer than starting, so each file gets a copy of one seeded folder.
      const seeded = await createStorage({ embedded: true });
      await (await startSite({ env, on: seeded })).stop();
      let current: { file: string; site: Site; on: Storage } | undefined;
      const stop = () => current?.site.stop().then(current.on.remove);
      await use(async (file) => {
        if (current?.file === file) return current.site;
        await stop();
        const on = await createStorage({ copyOf: seeded });
        current = { file, on, site: await startSite({ http: true, env, on }) };
        return current.site;
      });
      await stop();
      await seeded.remove();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  site: [async ({ siteFor }, use, { file }) => use(await siteFor(file)), { timeout: 180_000 }],
  baseURL: ({ site }, use) => use(site.url),
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  allowedErrors: ({}, use) => use([]),
  consoleErrors: async ({ allowedErrors }, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors.filter((error) => !allowedErrors.some((allowed) => allowed.test(error)))).toEqual([]);
  },
  page: async ({ page, context, consoleErrors, javaScriptEnabled }, use, testInfo) => {
    watchConsole(context, consoleErrors);
    await use(page);
    if (
      javaScriptEnabled &&
      testInfo.status === 'passed' &&
      !page.isClosed() &&
      page.url().startsWith('http')
    )
      await expectAccessible(page);
  },
  member: async ({ site, context }, use) => {
    const member = await site.signUp();
    await signInAs(context, site, member);
    await use(member);
  },
  openBrowser: async ({ browser, site, consoleErrors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (member) => {
      const context = await browser.newContext();
      contexts.push(context);
      watchConsole(context, consoleErrors);
      if (member) await signInAs(context, site, member);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});
