import { mkdirSync, writeFileSync } from 'node:fs';
import { By, Key, until, type WebDriver } from 'selenium-webdriver';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { newAccount } from '#tests/browser/signup-form.ts';
import { startNovel } from '#tests/novels/studio/support.ts';
import { createSerial } from '#tests/support/novels.ts';
import { paragraph } from '#tests/support/reading.ts';
import { startSite, type Member, type Site } from '#tests/support/site.ts';
import { engineNames, openBrowser } from './drivers.ts';

let site: Site;
beforeAll(async () => {
  site = await startSite({ http: true, env: { SEED_DEMO: 'true', DEMO_TOKEN_DELAY_MS: '20' } });
});
afterAll(() => site.stop());

describe.each(engineNames)('%s', (engine) => {
  let browser: Awaited<ReturnType<typeof openBrowser>>;
  let driver: WebDriver;

  beforeAll(async () => {
    ({ driver } = browser = await openBrowser(engine));
    await driver.manage().window().setRect({ width: 390, height: 900 });
    await driver.get(`${site.url}/livez`);
  });
  afterEach(async ({ task }) => {
    mkdirSync('test-results', { recursive: true });
    const name = `${engine}-${task.name.split(' ')[1]}`;
    writeFileSync(`test-results/${name}.png`, await driver.takeScreenshot(), 'base64');
    expect(await driver.executeScript('return window.faults')).toEqual([]);
    expect(await driver.executeScript('return document.documentElement.scrollWidth <= innerWidth')).toBe(
      true,
    );
  });
  afterAll(() => browser?.stop());

  const find = (css: string) => driver.wait(until.elementLocated(By.css(css)), 20_000, css);
  const textsOf = (css: string) =>
    driver.executeScript<string[]>(
      'return [...document.querySelectorAll(arguments[0])].map((node) => node.textContent)',
      css,
    );

  /** In the middle of the screen, where no bar covers it. */
  async function click(css: string) {
    const element = await find(css);
    await driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", element);
    await element.click();
  }

  async function open(path: string) {
    await driver.get(site.url + path);
    await find('html[data-hydrated]');
    await driver.executeScript(`window.faults = [];
      addEventListener('error', ({ message }) => faults.push(message));
      addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));`);
  }

  async function become(member?: Member) {
    await driver.manage().deleteAllCookies();
    for (const [name, value] of member?.cookies ?? []) await driver.manage().addCookie({ name, value });
  }

  test('at sign-up, a new member is signed in and given their reward', async () => {
    await become();
    await open('/signup');
    const { birthDate, ...typed } = newAccount();
    for (const [name, value] of Object.entries(typed)) await find(`main input[name=${name}]`).sendKeys(value);
    // Each engine has a date picker of its own.
    await driver.executeScript(
      'arguments[0].value = arguments[1]',
      await find('[name=birthDate]'),
      birthDate,
    );
    for (const box of await driver.findElements(By.css('main input[type=checkbox][required]')))
      await click(`main [name=${await box.getAttribute('name')}]`);
    await find('main input[name=password]').sendKeys(Key.ENTER);
    await expect.poll(async () => (await textsOf('header')).join()).toContain('1,000');
    // The icons are in a file of their own.
    const drawn = "return document.querySelector('[data-tab-bar] use').getBBox().width";
    await expect.poll(() => driver.executeScript(drawn)).toBeGreaterThan(0);
  });

  test('in chat, a reply streams in, and what is typed outlasts a reload', async () => {
    const member = await site.signUp();
    await become(member);
    await open('/chat/test');
    await find('textarea[name=message]').sendKeys('오늘 비가 와', Key.ENTER);
    await expect.poll(async () => (await textsOf('[data-sender=user]')).join()).toContain('오늘 비가 와');
    const last = async () => (await member.api.chat.open({ characterId: 'test' })).messages.at(-1);
    await expect.poll(last).toMatchObject({ sender: 'character', kind: 'normal', status: 'done' });
    const ending = (await last())!.text.replaceAll('*', '').slice(-5);
    await expect.poll(async () => (await textsOf('[data-sender=character]')).at(-1)).toContain(ending);
    await expect.poll(() => textsOf('[aria-busy=true]')).toEqual([]);

    await find('textarea[name=message]').sendKeys('쓰다 만 말');
    await open('/chat/test');
    await expect.poll(() => find('textarea[name=message]').getAttribute('value')).toBe('쓰다 만 말');
  });

  test('the editor saves paragraphs and marks, and undoes', async () => {
    const { author, novelId, write, textOf } = await startNovel(site);
    const id = await write('첫 편지', '');
    await become(author);
    await open(`/author/novels/${novelId}/episodes/${id}`);
    await click('[data-slate-editor]');
    const press = (...keys: string[]) =>
      driver
        .actions()
        .sendKeys(...keys)
        .perform();
    const withControl = (key: string) =>
      driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();
    await press('첫눈이 왔다', Key.ENTER);
    await withControl('b');
    await press('끝');
    await expect.poll(() => textOf(id)).toBe('첫눈이 왔다\n끝');
    expect(await textsOf('[data-slate-editor] strong')).toEqual(['끝']);
    await withControl('z');
    await expect.poll(() => textOf(id)).not.toContain('끝');
  });

  test('the reader keeps the place, and turns pages', async () => {
    const member = await site.signUp();
    const document = Array.from({ length: 30 }, (_, at) =>
      paragraph(`b${at}`, `${at}번째 문단. `.repeat(20)),
    );
    const { novelId, episodeIds } = await createSerial(site, [{ document }, {}]);
    const path = `/novels/${novelId}/episodes/${episodeIds[0]}`;
    await become(member);
    await open(path);
    await driver.executeScript("document.querySelectorAll('[data-block]')[15].scrollIntoView()");
    const place = async () => (await member.api.reading.episode({ episodeId: episodeIds[0]! })).mine.position;
    await expect.poll(async () => (await place())?.blockId).toMatch(/^b1[456]$/);
    await open('/terms');
    await open(path);
    await click('a[href*="#p-b1"]');
    await expect.poll(() => driver.executeScript('return scrollY')).toBeGreaterThan(1000);

    await driver.executeScript('document.querySelector(\'[aria-label="보기 설정"]\').click()');
    await click('input[type=radio][value=pages]');
    await driver.actions().sendKeys(Key.ESCAPE).perform();
    const page = async () =>
      parseInt((await textsOf('[role=status]')).find((text) => text.includes('/')) ?? '');
    await expect.poll(page).toBeGreaterThan(1);
    const before = await page();
    await driver.actions().sendKeys(Key.ARROW_RIGHT).perform();
    await expect.poll(page).toBe(before + 1);
  });
});
