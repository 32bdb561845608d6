import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { createStorage } from '#tests/support/database.ts';
import { startSite, type Member, type Site } from '#tests/support/site.ts';
import { expectAccessible } from './accessibility.ts';
import { caughtUp, lag } from './busy-page.ts';

export { expect, expectAccessible };

export const hydration = (page: Page) => page.locator('html[data-hydrated]').waitFor({ state: 'attached' });

/** Waits for the dialog to go, since the page behind it takes no input until then. */
export async function closeDialog(page: Page) {
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await caughtUp(page);
}

/** Waits for the page to know, which it learns a moment after the network has changed. */
export async function setOffline(page: Page, isOffline: boolean) {
  await page.context().setOffline(isOffline);
  await expect.poll(() => page.evaluate(() => navigator.onLine)).toBe(!isOffline);
}

/** Opens a page and waits for React, so that the test drives the scripted page. */
export async function openHydrated(page: Page, path: string) {
  await page.goto(path);
  await hydration(page);
  await caughtUp(page);
}

export async function signInAs(context: BrowserContext, site: Site, member: Member) {
  await context.addCookies([...member.cookies].map(([name, value]) => ({ name, value, url: site.url })));
}

// Chromium logs every refused form and every 404 page. Those are answers, and the tests assert them.
const expectedStatus = /^Failed to load resource: the server responded with a status of 4\d\d/;

async function prepare(context: BrowserContext, errors: string[]) {
  if (process.env.TEST_LAG_MS) await lag(context, Number(process.env.TEST_LAG_MS));
  context.on('weberror', (error) => errors.push(String(error.error())));
  context.on('console', (message) => {
    const isAsset = /\/(assets|files)\//.test(message.location().url);
    if (message.type() === 'error' && (isAsset || !expectedStatus.test(message.text())))
      errors.push(message.text());
  });
}

interface Closable {
  close(): unknown;
}

interface TestFixtures {
  /**
   * Starts something once for the tests of this file, and closes it after them. A fixture of the worker's scope
   * would cost the file a new process and browser.
   */
  forFile: <Thing extends Closable>(name: string, start: () => Promise<Thing>) => Promise<Thing>;
  /** Settings for the site. */
  siteEnv: Record<string, string>;
  /** For a file that measures where text falls. The rest go without, since fonts are a sixth of a test's work. */
  fonts: boolean;
  /** Shared by the tests of one file that have the same settings, and by no others. */
  site: Site;
  /** A new account, already signed in on `page`. */
  member: Member;
  /** Console errors that the test provokes on purpose, as by going offline. */
  allowedErrors: RegExp[];
  /** Opens another browser, as a guest or as this member, whose console errors count too. */
  openBrowser: (member?: Member) => Promise<Page>;
  consoleErrors: string[];
}

interface WorkerFixtures {
  startedFor: (file: string) => Promise<Map<string, Closable>>;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  startedFor: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      let current = { file: '', started: new Map<string, Closable>() };
      async function turnTo(file: string) {
        if (current.file === file) return current.started;
        for (const thing of [...current.started.values()].reverse()) await thing.close();
        current = { file, started: new Map() };
        return current.started;
      }
      await use(turnTo);
      await turnTo('');
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  forFile: ({ startedFor }, use, { file }) =>
    use(async (name, start) => {
      const started = await startedFor(file);
      if (!started.has(name)) started.set(name, await start());
      return started.get(name) as Awaited<ReturnType<typeof start>>;
    }),
  siteEnv: [{}, { option: true }],
  fonts: [false, { option: true }],
  site: [
    async ({ forFile, siteEnv, fonts }, use) => {
      const env = { SEED_DEMO: 'true', DEMO_TOKEN_DELAY_MS: '5', ...siteEnv };
      const { site } = await forFile(`site ${JSON.stringify({ env, fonts })}`, async () => {
        const on = await createStorage(
          env.SEED_DEMO === 'true' ? { copyOf: process.env.TEST_SEEDED_DIR } : { embedded: true },
        );
        const site = await startSite({ http: true, fonts, env, on });
        return { site, close: () => site.stop().then(on.remove) };
      });
      await use(site);
    },
    { timeout: 180_000 },
  ],
  baseURL: ({ site }, use) => use(site.url),
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  allowedErrors: ({}, use) => use([]),
  consoleErrors: async ({ allowedErrors }, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors.filter((error) => !allowedErrors.some((allowed) => allowed.test(error)))).toEqual([]);
  },
  page: async ({ page, context, consoleErrors, javaScriptEnabled }, use, testInfo) => {
    await prepare(context, consoleErrors);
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
      await prepare(context, consoleErrors);
      if (member) await signInAs(context, site, member);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});
