import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser, type Locator, type Page } from '@playwright/test';
import { eq } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { conversations } from '#db/schema/chat/chat.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { only } from '#db/sql.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { packagePath } from '#server/platform/paths.ts';
import { fillConversation, smallTalk } from '#tests/support/chat.ts';
import { requireChromium } from '../../scripts/chromium.js';
import { median, ms, type Result } from '../rig/figures.ts';
import { pathsOf } from '../rig/paths.ts';
import type { Rig } from '../rig/rig.ts';
import type { Site } from '../rig/site.ts';

const rounds = 5;
// Lighthouse's slow 4G: 1.6 Mbit/s down, 750 kbit/s up, and 150 ms there and back.
const slow4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_638_400 / 8,
  uploadThroughput: 750_000 / 8,
};
const webVitals = readFileSync(packagePath('node_modules/web-vitals/dist/web-vitals.iife.js'), 'utf8');
const observe = `${webVitals}
  // An interaction under 16 ms is not reported.
  window.vitals = { CLS: 0, INP: 16 };
  for (const name of ['LCP', 'CLS', 'INP'])
    webVitals['on' + name](({ value }) => (vitals[name] = value), { reportAllChanges: true, durationThreshold: 16 });`;

type Visit = Record<'LCP' | 'CLS' | 'INP' | 'kilobytes', number>;

interface Screen {
  name: string;
  path: string;
  mostKilobytes: number;
  /** What a person does there. A screen without it is only weighed. */
  use?(page: Page): Promise<void>;
}

/** A first visit, with nothing cached, on a phone. */
async function visit(browser: Browser, url: string, cookie: string, { path, use }: Screen): Promise<Visit> {
  const phone = {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
  };
  const context = await browser.newContext({ ...phone, locale: 'ko-KR' });
  const [name = '', value = ''] = cookie.split('=');
  await context.addCookies([{ name, value, url }]);
  const page = await context.newPage();
  const scripts = new Set<string>();
  page.on(
    'request',
    (request) => void (request.url().endsWith('.js') && scripts.add(new URL(request.url()).pathname)),
  );
  await page.addInitScript(observe);
  const devTools = await context.newCDPSession(page);
  await devTools.send('Network.emulateNetworkConditions', slow4G);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });

  await page.goto(url + path);
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
  await page.waitForTimeout(1500);
  const sizes = [...scripts].map(
    (script) => gzipSync(readFileSync(packagePath('build/client', script))).length,
  );
  await use?.(page);
  await page.waitForTimeout(700);
  const vitals = await page.evaluate<Visit>('vitals');
  await context.close();
  return { ...vitals, kilobytes: sizes.reduce((sum, size) => sum + size, 0) / 1000 };
}

/** By its position, since `locator.tap` runs checks of its own in the page, which would be counted. */
async function touch(control: Locator): Promise<void> {
  const box = await control.boundingBox();
  if (!box) throw new Error('The control is not on screen');
  await control.page().waitForTimeout(300);
  await control.page().touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
}

async function openAndClose(page: Page, label: string): Promise<void> {
  await touch(page.getByLabel(label, { exact: true }).first());
  await page.waitForTimeout(700);
  await page.keyboard.press('Escape');
}

async function say(page: Page): Promise<void> {
  await touch(page.getByRole('textbox').last());
  await page.keyboard.type('hello there', { delay: 150 });
  await touch(page.getByRole('button', { name: '보내기', exact: true }));
  await page.waitForTimeout(2000);
}

/** The first seeded member has a chat and a novel. */
async function screensOf(site: Site): Promise<{ cookie: string; screens: Screen[] }> {
  const { userId, chatId, characterId, novelId, episodeId } = only(
    await site.services.db
      .select({
        userId: users.id,
        chatId: conversations.id,
        characterId: conversations.characterId,
        novelId: novels.id,
        episodeId: episodes.id,
      })
      .from(users)
      .innerJoin(conversations, eq(conversations.userId, users.id))
      .innerJoin(novels, eq(novels.authorId, users.id))
      .innerJoin(episodes, eq(episodes.novelId, novels.id))
      .where(eq(users.username, 'member1'))
      .limit(1),
  );
  // A chat of more than a page is the slowest to show.
  await fillConversation(site.services, chatId, smallTalk(chatLimits.pageSize));
  const reader = (await pathsOf(site)).Reader.at(-1) ?? '';
  return {
    cookie: (await site.signIn(userId)).cookie,
    screens: [
      { name: 'Home', path: '/', mostKilobytes: 140, use: (page) => openAndClose(page, '메뉴') },
      { name: 'Reader', path: reader, mostKilobytes: 150, use: (page) => openAndClose(page, '보기 설정') },
      { name: 'Chat', path: `/chat/${characterId}`, mostKilobytes: 150, use: say },
      { name: 'Editor', path: `/author/novels/${novelId}/episodes/${episodeId}`, mostKilobytes: 300 },
    ],
  };
}

export async function* inBrowser(rig: Rig): AsyncGenerator<Result> {
  const site = await rig.large();
  const { url } = rig.keep(await site.serve());
  const { cookie, screens } = await screensOf(site);
  const browser = await chromium.launch({ executablePath: requireChromium(), args: ['--disable-quic'] });
  rig.keep({ stop: () => browser.close() });

  const paintedAfter = new Map<string, number>();
  for (const screen of screens) {
    // The first visit warms the server, which also makes each picture's sizes.
    const { kilobytes } = await visit(browser, url, cookie, screen);
    const visits: Visit[] = [];
    while (screen.use && visits.length < rounds) visits.push(await visit(browser, url, cookie, screen));
    const [lcp = 0, cls = 0, inp = 0] = (['LCP', 'CLS', 'INP'] as const).map((name) =>
      median(visits.map((one) => one[name])),
    );
    paintedAfter.set(screen.name, lcp);
    if (screen.use) {
      yield {
        case: `${screen.name} on a slow phone`,
        measured: `LCP ${ms(lcp)}, CLS ${cls.toFixed(3)}, INP ${inp.toFixed(0)} ms`,
        baseline: '',
        target: '1500 ms, 0.02, 100 ms',
        holds: lcp <= 1500 && cls <= 0.02 && inp <= 100,
      };
    }
    yield {
      case: `${screen.name}, gzipped JavaScript`,
      measured: `${kilobytes.toFixed(1)} kB`,
      baseline: '',
      target: `at most ${screen.mostKilobytes} kB`,
      holds: kilobytes <= screen.mostKilobytes,
    };
  }
  const ratio = (paintedAfter.get('Chat') ?? Number.NaN) / (paintedAfter.get('Reader') ?? Number.NaN);
  yield {
    case: "The chat's LCP over the reader's",
    measured: `${ratio.toFixed(2)} times`,
    baseline: '',
    target: 'at most 1.15 times',
    holds: ratio <= 1.15,
  };
}
