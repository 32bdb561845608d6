import { EventEmitter, once } from 'node:events';
import type { BrowserContext, Page } from '@playwright/test';
import { ProviderFailure } from '#server/providers/failure.ts';
import { createDemoProvider } from '#server/providers/model/demo/index.ts';
import { createCharacter } from '#tests/support/characters.ts';
import { say } from '#tests/support/chat.ts';
import type { Site } from '#tests/support/site.ts';
import { startStory } from '#tests/writing/episodes/support.ts';
import { bodyOf, button, inputMethod } from './editor-support.ts';
import { closeDialog, expect, expectAccessible, openHydrated, signInAs, test } from './fixtures.ts';

test.use({ siteEnv: { SEED_DEMO: 'false', DEMO_TOKEN_DELAY_MS: '1' } });

const pay = (page: Page) => page.getByRole('button', { name: /계속하기$/ }).click();
const paragraphs = (page: Page) => bodyOf(page).locator('p');
const incoming = (page: Page) => page.getByRole('region', { name: 'AI가 쓰고 있어요.' });

/** Keeps the next answer open after its last word, until it is let go or made to fail. */
function holdAnswer({ services: { model } }: Site) {
  const gate = new EventEmitter();
  const promise = once(gate, 'open');
  const stream = model.stream.bind(model);
  model.stream = async (request) => {
    model.stream = stream;
    const [answer] = await Promise.all([createDemoProvider(0).stream(request), promise]);
    return answer;
  };
  return {
    release: () => gate.emit('open'),
    fail: () => gate.emit('error', new ProviderFailure('unavailable', 'down')),
  };
}

async function openDraft(site: Site, context: BrowserContext, text: string) {
  const story = await startStory(site);
  await signInAs(context, site, story.member);
  const id = await story.handWritten(text);
  return {
    ...story,
    id,
    path: `/author/novels/${story.novelId}/episodes/${id}`,
    saved: () => story.textOf(id),
  };
}

async function polish(page: Page, paragraph: number) {
  await paragraphs(page).nth(paragraph).click();
  await page.getByLabel('문체').selectOption('NARR_FRIEND');
  await page.getByRole('button', { name: /AI로 다듬기/ }).click();
  await pay(page);
  await expect(page.getByText('다듬는 중')).toBeVisible();
}

test('from an empty project to a published, illustrated episode with a cover', async ({
  page,
  context,
  site,
  openBrowser,
}) => {
  test.slow();
  const author = await site.signUp({ isAuthor: true });
  await signInAs(context, site, author);
  await createCharacter(author);
  await createCharacter(author, { name: '준호', gender: 'male' });
  const follow = (name: string) => page.getByRole('main').getByRole('link', { name }).first().click();

  await openHydrated(page, '/ai-novel');
  await expect(page.getByText('어떤 이야기를 써 볼까요?')).toBeVisible();
  await follow('새 프로젝트');
  await page.getByLabel('제목').fill('자정의 서점');
  await page.getByLabel('작품 소개').fill('자정에만 여는 서점.');
  for (const name of ['판타지', '자유 연재']) await page.getByRole('checkbox', { name }).check();
  await button(page, '다음: 캐릭터').click();
  for (const name of ['서윤', '준호']) await page.getByRole('checkbox', { name }).check();
  await button(page, '고른 캐릭터 넣기').click();
  await expect(page.getByText('2/12')).toBeVisible();
  await button(page, '다음: 세계관').click();
  await button(page, '준비 끝내기').click();
  await page.waitForURL(/ai-novel\/[^/]+$/);
  const project = page.url();
  const novelId = project.slice(project.lastIndexOf('/') + 1);

  await follow('AI로 회차 쓰기');
  await page.getByLabel('이번 화에서는 어떤 일이 일어나나요?').fill('두 번째 열쇠를 찾는다.');
  await page.getByLabel('분량').fill('1000');
  await expectAccessible(page);
  const answer = holdAnswer(site);
  await page.getByRole('button', { name: /AI로 쓰기/ }).click();
  await pay(page);
  await expect(incoming(page)).toContainText('서윤');
  await page.reload();
  await expect(incoming(page)).toContainText('서윤');
  await bodyOf(page).click();
  await page.keyboard.type('내가 쓴 첫 줄.');
  answer.release();
  await expect(incoming(page)).toBeHidden();
  await expect(paragraphs(page).first()).toHaveText('내가 쓴 첫 줄.');
  await expect(paragraphs(page).last()).toContainText('문을 두드렸다');
  await expect(page.getByLabel('회차 제목')).toHaveValue('두 번째 열쇠를 찾는다');

  for (const [wish, action] of [
    ['눈 오는 밤', '커서 자리에 넣기'],
    ['노을', '선택한 삽화와 바꾸기'],
  ] as const) {
    await button(page, 'AI 삽화 그리기').click();
    for (const name of ['서윤', '준호']) await page.getByRole('checkbox', { name }).check();
    await page.getByLabel('원하는 장면').fill(wish);
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^그리기/ })
      .click();
    await pay(page);
    await expect(button(page, action)).toHaveCount(wish === '노을' ? 2 : 1);
    await expectAccessible(page);
    const drawn = await page.getByRole('dialog').locator('img').first().getAttribute('src');
    await button(page, action).first().click();
    await expect(bodyOf(page).locator('img')).toHaveAttribute('src', drawn!.replace('/640.', '/1024.'));
    await bodyOf(page).locator('img').click();
  }

  await button(page, 'AI 기록').click();
  await expect(page.getByRole('dialog')).toContainText(
    /지금의 원고내가 쓴 첫 줄.*두 번째 열쇠를 찾는다\..*AI가 쓴 글/s,
  );
  await closeDialog(page);
  await button(page, '발행하기').click();
  await expect(page.getByRole('dialog')).toContainText('AI 집필');
  await page.getByRole('dialog').getByRole('button', { name: '발행하기' }).click();
  await page.waitForURL(`**/author/novels/${novelId}`);

  await site.idle();
  await openHydrated(page, project);
  await follow('설정집');
  await follow('줄거리');
  await expect(page.getByRole('link', { name: /^수정: / })).toHaveCount(1);
  await openHydrated(page, project);
  await follow('표지 그리기');
  await page.getByRole('button', { name: /^그리기/ }).click();
  await pay(page);
  await button(page, '표지로 쓰기').click();
  await expect(page.getByText('지금 표지')).toBeVisible();
  await expect(page.getByAltText('AI가 그린 표지')).toBeVisible();

  const [episode] = (await author.api.studio.episodes.list({ novelId, list: 'published' })).items;
  const reader = await openBrowser();
  await reader.goto(`${site.url}/novels/${novelId}/episodes/${episode!.id}`);
  await expect(reader.getByText('AI 집필')).toBeVisible();
  await expect(reader.getByText('AI 그림')).toBeVisible();
  await expect
    .poll(() =>
      reader.getByAltText(/서윤, 준호|준호, 서윤/).evaluate((image: HTMLImageElement) => image.naturalWidth),
    )
    .toBeGreaterThan(0);
});

test('a paragraph is polished while another is typed in, and one undo takes it back', async ({
  page,
  context,
  site,
}) => {
  const { path, saved, member } = await openDraft(site, context, '문이 열렸다.\n둘째 문단');
  await openHydrated(page, path);
  const answer = holdAnswer(site);
  await polish(page, 0);
  await paragraphs(page).nth(1).click();
  await page.keyboard.press('End');
  const keyboard = await inputMethod(page);
  await keyboard.compose('ㅇ이');
  answer.release();
  await site.idle();
  await keyboard.commit('이');
  await expect(page.getByText('AI가 다듬음')).toBeVisible();
  await expect(paragraphs(page)).toHaveText([/^문이 열렸(답니다|지요|지 뭐예요)\./, '둘째 문단이']);
  await expect(page.getByText('AI가 다듬음')).toBeHidden({ timeout: 10_000 });
  await page.keyboard.type('다');
  await expect.poll(saved, { timeout: 15_000 }).toMatch(/^문이 열렸[답지].*\n둘째 문단이다$/);

  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(paragraphs(page)).toHaveText(['문이 열렸다.', '둘째 문단이']);
  expect(await member.cash()).toBe(2970);
});

test('polishing shows the price of the chosen passage, and the sum behind it', async ({
  page,
  context,
  site,
}) => {
  const { path, member } = await openDraft(
    site,
    context,
    `짧은 문단이다.\n${'문이 천천히 열렸다. '.repeat(50)}끝.`,
  );
  await openHydrated(page, path);
  const start = page.getByRole('button', { name: /AI로 다듬기/ });
  await paragraphs(page).nth(0).click();
  await expect(start).toContainText('30');
  await paragraphs(page).nth(1).click();
  await expect(start).toContainText('60');
  await page.getByLabel('문체').selectOption('NARR_FRIEND');
  await start.click();
  await expect(page.getByRole('dialog')).toContainText('602자: 30 캐시 × 2');
  await pay(page);
  await expect.poll(() => member.cash()).toBe(2940);
});

test('a paid result waits when its passage was edited, or the page was closed', async ({
  page,
  context,
  site,
}) => {
  const { path } = await openDraft(site, context, '문이 열렸다.\n비가 왔다.');
  await openHydrated(page, path);
  let answer = holdAnswer(site);
  await polish(page, 0);
  await paragraphs(page).first().click();
  await page.keyboard.press('End');
  await page.keyboard.press('Backspace');
  answer.release();
  await button(page, '커서 아래에 넣기').click();
  await expect(paragraphs(page)).toHaveText(['문이 열렸다', /^문이 열렸[답지]/, '비가 왔다.']);

  answer = holdAnswer(site);
  await polish(page, 2);
  await page.goto('/wallet');
  answer.release();
  await openHydrated(page, path);
  await expectAccessible(page);
  await button(page, '원문과 바꾸기').click();
  await expect(paragraphs(page).last()).toHaveText(/^비가 왔[답지]/);
});

test('a failed episode comes back to its form, the bible opens beside it, and a member is told who may publish', async ({
  page,
  context,
  site,
}) => {
  const { path, member } = await openDraft(site, context, '도입부.');
  await openHydrated(page, path);
  await button(page, 'AI로 회차 마저 쓰기').click();
  const direction = page.getByLabel('이번 화에서는 어떤 일이 일어나나요?');
  await direction.fill('남아야 할 지시');
  const answer = holdAnswer(site);
  await page.getByRole('button', { name: /AI로 쓰기/ }).click();
  await pay(page);
  await expect(incoming(page)).toContainText(/남아야 할 지시.+\./);
  answer.fail();
  await page.getByRole('link', { name: '다시 시도하기' }).click();
  await expect(direction).toHaveValue('남아야 할 지시');
  expect((await member.api.wallet.balance()).tickets).toMatchObject({ aiEpisodeCreate: 1 });

  await openHydrated(page, path);
  await expect(paragraphs(page)).toHaveText(['도입부.']);
  await page.getByRole('link', { name: '설정집' }).click();
  await expect(
    page.getByRole('complementary', { name: '설정집' }).getByRole('button', { name: /검사/ }),
  ).toBeVisible();
  await button(page, '발행하기').click();
  await expect(page.getByRole('dialog')).toContainText('휴대폰 인증을 마치면 유료 회차를');
});

test('on a phone, suggestions wait through a lost answer and a reload, overwrite nothing, and can be undone', async ({
  page,
  context,
  site,
  allowedErrors,
}) => {
  test.slow();
  allowedErrors.push(/ERR_FAILED/);
  await page.setViewportSize({ width: 390, height: 800 });
  const { path, saved, member } = await openDraft(site, context, '문이 열렸다.\n비가 왔다.');
  const undo = page.locator('[aria-live]').getByRole('button', { name: '되돌리기' });
  async function ask(task: string, instruction: string) {
    await button(page, '집필 파트너').click();
    await page.getByRole('radio', { name: task }).check();
    await page.locator('[name=instruction]').fill(instruction);
    await page.getByRole('button', { name: /받기.*\d/ }).click();
    await expect(page.getByRole('button', { name: /계속하기$/ })).toBeVisible();
  }
  await openHydrated(page, path);
  await paragraphs(page).first().click();
  await page.keyboard.press('End');
  await ask('이어 쓰기', '종이 울렸다.');
  await page.route('**/enhancements.start', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await pay(page);
  await expect(page.getByText('다시 눌러도 요금은 한 번만')).toBeVisible();
  await site.idle();
  await openHydrated(page, path);
  await button(page, '닫기').click();
  await undo.click();
  await expectAccessible(page);
  await button(page, '본문에 넣기').click();
  await expect.poll(saved).toMatch(/^문이 열렸다\.\n종이 울렸다\.\n.*\n비가 왔다\.$/s);
  await undo.click();
  await expect(paragraphs(page)).toHaveText(['문이 열렸다.', '비가 왔다.']);
  await button(page, '닫기').click();

  await paragraphs(page).last().click();
  await ask('고쳐 쓰기', '더 쓸쓸하게');
  await pay(page);
  await expect(button(page, '원문과 바꾸기')).toBeVisible();
  await paragraphs(page).last().click();
  await page.keyboard.press('End');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('네.');
  await button(page, '커서 아래에 넣기').click();
  await expect(paragraphs(page)).toHaveText(['문이 열렸다.', '비가 왔다네.', /^비가 왔/]);

  await ask('아이디어', '편지가 온다.');
  await pay(page);
  await button(page, '개요에 넣기').first().click();
  await expect(page.getByText('개요 맨 앞에 넣었어요')).toBeVisible();
  await button(page, '집필 파트너').click();
  await button(page, 'AI 기록').click();
  await expect(page.getByRole('dialog')).toHaveText([/더 쓸쓸하게/]);
  await closeDialog(page);
  await button(page, '집필 파트너').click();
  await button(page, '개요와 내 문체').click();
  const outline = page.getByRole('textbox', { name: '앞으로의 개요' });
  await expect(outline).toHaveValue('편지가 온다.');
  await page.getByRole('button', { name: /AI로 개요 짜기/ }).click();
  await pay(page);
  await button(page, '개요 끝에 넣기').click();
  await expect(outline).toHaveValue(/^편지가 온다\.(\n.+){5}$/);
  await expectAccessible(page);
  expect(await member.cash()).toBe(3000 - 50 - 30 - 50 - 70);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a stretch of a chat becomes a draft, which gets a picture', async ({ page, context, site }) => {
    const { member, seorin } = await openDraft(site, context, '첫 화.');
    for (const message of ['빠질 말이야', '들어갈 말이야']) await say(member, seorin, message);
    await page.goto(`/author/from-chat?chat=${seorin}`);
    await page
      .getByRole('listitem')
      .filter({ hasText: member.displayName + '들어갈' })
      .getByLabel(/^시작/)
      .check();
    await page.getByLabel('분량').fill('1000');
    await page.getByRole('button', { name: /회차로 만들기/ }).click();
    await pay(page);
    await page.waitForURL('**/episodes/*');
    await expect(async () => {
      await page.reload();
      expect(await page.getByLabel('본문').inputValue()).toMatch(/^“들어갈 말이야”/);
    }).toPass();

    await button(page, 'AI 삽화 그리기').click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^그리기/ })
      .click();
    await pay(page);
    await button(page, '원고 끝에 넣기').click();
    await button(page, '미리 보기').click();
    await expect(page.getByRole('dialog').getByText('AI 그림')).toBeVisible();
  });
});

test('typing while the AI writes, then closing the tab, keeps both texts with no conflict', async ({
  page,
  context,
  site,
}) => {
  const { id, path, saved, start } = await openDraft(site, context, '첫 문단');
  const answer = holdAnswer(site);
  await start({ episodeId: id });
  await context.route('**/studio.episodes.save', (route) => route.fulfill({ json: {} }));
  await openHydrated(page, path);
  await bodyOf(page).click();
  await page.keyboard.press('End');
  await page.keyboard.insertText(' 그리고 덧붙인 말');
  await expect(paragraphs(page).first()).toHaveText('첫 문단 그리고 덧붙인 말');
  await page.goto('about:blank');
  answer.release();
  await site.idle();
  const written = (await saved()).replace('첫 문단\n', '');
  expect(written.length).toBeGreaterThan(100);

  await context.unrouteAll();
  await openHydrated(page, path);
  await expect.poll(saved).toBe(`첫 문단 그리고 덧붙인 말\n${written}`);
  await expect(paragraphs(page)).toHaveText((await saved()).split('\n'));
  await expect(page.getByText('다른 창에서 이 회차를 고쳤어요')).toBeHidden();
});
