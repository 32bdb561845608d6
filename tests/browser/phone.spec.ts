import { randomUUID } from 'node:crypto';
import type { Locator, Page } from '@playwright/test';
import { sql } from 'drizzle-orm';
import { addCharacters, picture } from '#tests/support/characters.ts';
import { say } from '#tests/support/chat.ts';
import { createNovel, createSerial, signUpAuthor } from '#tests/support/novels.ts';
import { buy, subscribe } from '#tests/support/shop.ts';
import { password } from '#tests/support/site.ts';
import { lastReply, test } from './chat-page.ts';
import { bodyOf, button, pasteHtml, startWriting } from './editor-support.ts';
import { closeDialog, expect, openHydrated, signInAs } from './fixtures.ts';
import { jumpTo, next } from './wizard-form.ts';

test.use({ fonts: true, viewport: { width: 390, height: 664 } });

const tabs = (page: Page) => page.getByRole('navigation', { name: '주 메뉴' });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

/** On the screen as it is, with no bar lying over its top or its bottom. */
async function expectSeen(locator: Locator) {
  const isUncovered = (element: Element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
  };
  await expect.poll(() => locator.evaluate(isUncovered), `${locator} is seen`).toBe(true);
}

test('the tab bar leads between the sections, clears the home indicator, and leaves three screens to themselves', async ({
  page,
  context,
  site,
}) => {
  const { path: editor } = await startWriting(site, context);
  const { author, novelId, episodeIds } = await createSerial(site);
  await author.api.authorRoom.post({ id: randomUUID(), message: '마감했어요' });
  await (
    await context.newCDPSession(page)
  ).send('Emulation.setSafeAreaInsetsOverride', { insets: { bottom: 34 } });

  await openHydrated(page, '/character/create');
  await expectSeen(page.getByLabel('메뉴, 새 메시지 있음').locator('.bg-thread'));
  await expectSeen(button(page, '다음: 기본 정보'));
  const home = (await tabs(page).getByRole('link', { name: '홈' }).boundingBox())!;
  expect(home.y + home.height).toBe(664 - 34);
  for (const [name, path] of Object.entries({
    캐릭터: '/characters',
    대화: '/chat',
    웹소설: '/novels',
    마이: '/profile',
    홈: '/',
  })) {
    await tabs(page).getByRole('link', { name }).click();
    await expect(page).toHaveURL(path);
    await expect(tabs(page).locator('[aria-current]')).toHaveText(name);
  }
  for (const path of [editor, `/novels/${novelId}/episodes/${episodeIds[0]}`, '/chat/test']) {
    await openHydrated(page, path);
    await expect(tabs(page)).toBeHidden();
  }
});

test('an error is brought into view and focused', async ({ page, member: _member }) => {
  await openHydrated(page, '/character/create?step=2');
  await page.getByLabel('이름').fill('서윤');
  await jumpTo(page, '배경');
  await page.getByLabel('배경 이야기').fill('짧아요');
  await next(page, '말투');
  await expect(page.getByLabel('배경 이야기')).toBeFocused();
  await expectSeen(page.getByRole('alert'));

  await openHydrated(page, '/ai-novel/new');
  await page.getByLabel('제목').fill('새벽 세탁소');
  await page.getByLabel('작품 소개').fill('새벽 네 시에만 여는 세탁소.');
  await next(page, '캐릭터');
  await expect(page.getByRole('checkbox', { name: '로맨스', exact: true })).toBeFocused();
  await expectSeen(page.getByRole('alert').first());

  // This one belongs to no field.
  await openHydrated(page, '/chat/group');
  await button(page, '그룹 대화 시작하기').click();
  await expect(page.getByRole('alert')).toBeFocused();
  await expectSeen(page.getByRole('alert'));
});

test('a pasted picture, the dice and a tarot reading all show what they do', async ({
  page,
  context,
  site,
  model,
}) => {
  const { author, path } = await startWriting(site, context, '앞 문단');
  const png = await picture();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openHydrated(page, path);
  await bodyOf(page).getByText('앞 문단').click();
  await page.keyboard.press('End');
  await page.evaluate(
    (bytes) => {
      const picture = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
      return navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
    },
    [...png],
  );
  await page.keyboard.press('ControlOrMeta+v');
  await expect(bodyOf(page).locator('figure img')).toBeVisible();
  await page.keyboard.type('below');
  await expect(bodyOf(page).locator('figure + p')).toHaveText('below');
  await pasteHtml(page, '<p>글<img src="data:,"></p>');
  await expect(page.getByText('글에 섞인 그림은 빼고')).toBeVisible();
  await button(page, '저장').click();

  await openHydrated(page, '/character/create');
  await page.getByRole('radio', { name: '모험가' }).check();
  await expectSeen(button(page, '주사위 굴리기'));
  await page.getByRole('radio', { name: '모험가' }).press('Enter');
  await expect(page.getByLabel('이름')).not.toHaveValue('');

  const { id } = await author.api.tarot.draw({
    characterId: 'test',
    question: '이사할까요?',
    spread: 'single',
  });
  const value = { interpretations: ['좋은 때예요.'], overall: '가 보세요.' };
  model.queue({ kind: 'pause', only: 'structured', before: ' ', after: JSON.stringify(value) });
  const reading = author.api.tarot.read({ id, requestId: randomUUID(), quote: 'cash:100' });
  await openHydrated(page, `/chat/test/tarot/${id}`);
  const working = page.getByRole('dialog').getByText('카드를 읽고 있어요');
  await expect(working).toBeVisible();
  await closeDialog(page);
  await expect(page.getByRole('log')).toContainText('타로 카드를 읽고 있어요');
  await link(page, '이사할까요?').click();
  await expect(working).toBeVisible();
  model.resume();
  await reading;
  await expect(page.getByRole('dialog').getByText('가 보세요.')).toBeVisible();
});

test('the main action is on the first screen', async ({ page, context, site }) => {
  const member = await signUpAuthor(site);
  await signInAs(context, site, member);
  const [id] = await addCharacters(site, member, [{ name: '서윤' }]);
  await say(member, 'test', '안녕');
  const { novelId, episodeIds } = await createSerial(site, [
    { price: 500, text: '비가 내렸다.\n'.repeat(300) },
  ]);
  for (const [path, ...actions] of [
    ['/', link(page, /방금 전/)],
    [`/characters/${id}`, link(page, '대화 시작하기'), button(page, '공개하기')],
    [`/novels/${novelId}/episodes/${episodeIds[0]}`, page.getByRole('button', { name: /^소장하기/ })],
    ['/author/novels/new', page.locator('.action-bar button').first()],
    ['/my-characters', page.getByText('버전 1').locator('..')],
    ['/characters', link(page, '캐릭터 만들기'), page.locator('main li img').first()],
  ] as const) {
    await openHydrated(page, path);
    for (const action of actions) await expectSeen(action);
  }
  await expect(page.getByRole('searchbox')).toHaveCount(1);
  await page.locator('main li img').first().click();
  await expectSeen(link(page, '대화 시작하기'));
});

test('narration, meters, coupons and deleted accounts read well', async ({ page, context, site, model }) => {
  const admin = await site.signUp({ staffRole: 'admin', locale: 'en' });
  await signInAs(context, site, admin);
  model.queue({ kind: 'text', only: 'text', text: '*책을 덮는다.* 왔어요?' });
  await say(admin, 'test', '안녕');
  await openHydrated(page, '/chat/test');
  const narration = lastReply(page).getByText('책을 덮는다.');
  await expect(narration).toHaveCSS('font-style', 'normal');
  await expect(narration).toHaveCSS(
    'color',
    await lastReply(page).evaluate((bubble) => getComputedStyle(bubble).color),
  );
  for (const name of ['Affection', 'Intimacy', 'Trust']) {
    const label = page.getByText(name, { exact: true }).first();
    expect(await label.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  }

  for (const name of ['Welcome', 'Spring coupon'])
    await admin.api.billingAdmin.createCoupon({
      id: randomUUID(),
      name: { ko: name },
      kind: 'percentage',
      value: 10,
    });
  await openHydrated(page, '/admin/coupons');
  for (const text of ['Welcome coupon (10% off)', 'Spring coupon (10% off)'])
    await expect(page.getByText(text)).toBeVisible();

  const leaver = await site.signUp();
  await leaver.api.shop.refund({ orderId: (await buy(leaver)).id });
  await leaver.api.privacy.deleteAccount({ username: leaver.username, currentPassword: password });
  for (const path of ['/admin/orders', `/admin/members/${leaver.id}`]) {
    await openHydrated(page, path);
    await expect(page.locator('main')).toContainText('Deleted account');
    await expect(page.locator('main')).not.toContainText('deleted-');
  }
});

test('a half-typed syllable and either kana find a name', async ({ page, site, member }) => {
  await addCharacters(
    site,
    member,
    ['김하늘', '佐藤ゆき', '소녀', '소년'].map((name) => ({ name, isPublic: true, isActive: true })),
  );
  const card = (name: string) => page.locator('main').getByText(name, { exact: true });
  await openHydrated(page, '/my-characters');
  for (const [typed, found, other] of [
    ['소녀', '소녀', '소년'],
    ['김하느', '김하늘', '소녀'],
    ['ㅅ', '소년', '김하늘'],
    ['김한', '김하늘', '소년'],
  ] as const) {
    await page.getByRole('searchbox').fill(typed);
    await expect(card(other)).toBeHidden();
    await expect(card(found)).toBeVisible();
  }
  for (const [path, name] of [
    ['/search?q=김하느', '김하늘'],
    ['/chat/group?q=ユキ', '佐藤ゆき'],
  ] as const) {
    await openHydrated(page, path);
    await expect(card(name)).toBeVisible();
  }
});

test('chats and novels leave no dead end, and a failure’s notice names its thing', async ({
  page,
  context,
  site,
  model,
  allowedErrors,
}) => {
  const member = await signUpAuthor(site);
  await signInAs(context, site, member);
  const { novelId, episodeIds } = await createSerial(site);
  await openHydrated(page, `/chat/group?novel=${novelId}&episode=2`);
  await expect(page).toHaveURL(`/novels/${novelId}/episodes/${episodeIds[1]}`);
  await expect(page.getByText('이 회차를 구매해야')).toBeVisible();
  await page.goto(`/novels/${novelId}/episodes/${randomUUID()}`);
  await expect(link(page, '목록으로 가기')).toHaveAttribute('href', `/novels/${novelId}`);

  await say(member, 'test', '안녕');
  await site.idle();
  allowedErrors.push(/status of 500/);
  await site.db.execute(sql`alter table meter_changes rename to away`);
  await openHydrated(page, '/chat/test');
  await site.db.execute(sql`alter table away rename to meter_changes`);
  await expect(page.getByText('다시 만나서 반가워요! 어떻게 지내셨어요?')).toBeVisible();
  await link(page, '대화 목록으로').click();
  await link(page, '대화 삭제').click();
  await button(page, '삭제하기').click();
  await expect(page.getByText('아직 대화가 없어요')).toBeVisible();

  const own = await createNovel(site, member);
  model.queue({ kind: 'pause', before: '# 첫 화\n비가 왔다.\n', after: '' });
  const order = { novelId: own, direction: '남아야 할 지시', requestId: randomUUID() };
  const { episodeId } = await member.api.aiEpisodes.start({
    ...order,
    quote: (await member.api.aiEpisodes.quote()).token,
  });
  await openHydrated(page, `/author/novels/${own}/episodes/${episodeId}/publish`);
  await expect(page.getByRole('dialog')).toContainText('AI가 아직 쓰고 있어요');
  await closeDialog(page);
  model.always({ kind: 'refusal' });
  model.resume();
  const direction = page.getByLabel('이번 화에서는 어떤 일이 일어나나요?');
  await expect(direction).toHaveValue(order.direction);
  expect((await member.api.studio.episodes.list({ novelId: own, list: 'waiting' })).items).toEqual([]);
  await openHydrated(page, '/notifications');
  await page.getByRole('button', { name: /AI 회차 쓰기 작업에 실패했어요 달빛 우체국/ }).click();
  await expect(direction).toHaveValue(order.direction);
});

test('the studio says what is not live, and warns before an episode is overtaken', async ({
  page,
  context,
  site,
}) => {
  const member = await signUpAuthor(site);
  await signInAs(context, site, member);
  const { episodes } = member.api.studio;
  const novelId = await createNovel(site, member);
  const path = `/author/novels/${novelId}`;
  const [first, second] = [await episodes.create({ novelId }), await episodes.create({ novelId })];
  for (const { id } of [first, second])
    await episodes.save({ id, baseVersion: 1, title: '편지', text: '비.' });
  await episodes.publish({ ...first, isFree: true, at: (await episodes.get(first)).nextSlot });
  await episodes.save({ ...first, baseVersion: 2, title: '편지', text: '눈.' });

  await openHydrated(page, `${path}/episodes/${first.id}`);
  await expectSeen(page.getByText('다시 예약해야 반영돼요'));
  for (const dialog of ['?dialog=publishMany', `/episodes/${second.id}/publish`]) {
    await openHydrated(page, path + dialog);
    await expectSeen(page.getByText('그보다 먼저 발행하면 회차 순서가 바뀌어요'));
  }
  await expect(page.locator('[name=at]')).toHaveValue((await episodes.get(second)).nextSlot);
  await expect(button(page, '예약하기')).toBeVisible();
});

test('Back, a used link and a refusal all lead somewhere, and the plans can be chosen at once', async ({
  page,
  site,
  member,
}) => {
  const [id] = await addCharacters(site, member, [{}]);
  await openHydrated(page, '/subscription');
  for (const plan of await page.locator('button[name=tier]').all()) await expectSeen(plan);
  await expect(page.locator('button[name=tier]')).toHaveCount(3);

  await openHydrated(page, `/characters/${id}`);
  await link(page, '삭제').click();
  await page.getByRole('dialog').getByRole('button', { name: /삭제/ }).click();
  await expect(page).toHaveURL('/my-characters');
  await page.goBack();
  await expect(page.getByText('삭제한 캐릭터예요.')).toBeVisible();
  await expect(page).toHaveURL('/my-characters');
  expect((await page.goto(`/my-characters?dialog=delete&target=${id}`))!.status()).toBe(200);

  await openHydrated(page, '/reset-password?token=used');
  await expect(page.getByLabel(/비밀번호/)).toHaveCount(0);
  await link(page, '새 링크 받기').click();
  await expect(page).toHaveURL('/forgot-password');

  await openHydrated(page, '/wallet');
  await link(page, '특별 패키지').click();
  await page
    .getByRole('dialog', { name: '특별 패키지' })
    .getByRole('button', { name: '구매하기' })
    .last()
    .click();
  await expect(page.getByRole('dialog')).toContainText('꾸미기 이용권 묶음');

  await openHydrated(page, `/payment-history/${(await subscribe(member, 'lite')).id}`);
  await page.getByRole('main').getByRole('link', { name: '고객센터' }).click();
  await page.getByLabel('문의 내용').fill('구독을 환불하고 싶어요');
  await button(page, '보내기').click();
  await expect(page.getByRole('listitem').filter({ hasText: '구독을 환불하고 싶어요' })).toContainText(
    '답변 대기',
  );
});
