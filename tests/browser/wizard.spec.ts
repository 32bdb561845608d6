import { createCharacter } from '#tests/support/characters.ts';
import { caughtUp } from './busy-page.ts';
import { expect, expectAccessible, hydration, openHydrated, test } from './fixtures.ts';
import { fillWizard, jumpTo, next, payWithTicket } from './wizard-form.ts';

for (const javaScriptEnabled of [true, false]) {
  test.describe(`JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('a guest goes through every step as a beginner, signs in, and gets their words back', async ({
      page,
      site,
    }) => {
      const account = await site.signUp();
      await (javaScriptEnabled ? openHydrated(page, '/character/create') : page.goto('/character/create'));
      await page.getByRole('radio', { name: 'MBTI' }).check();
      await page.getByRole('radio', { name: /INTJ/ }).check();
      await page.getByLabel('보조 성격').selectOption('ENFP');
      await page.getByLabel('더할 특징').fill('책벌레，길치,');
      if (javaScriptEnabled) {
        await expect(page.getByRole('complementary', { name: '미리 보기' })).toContainText('INTJ + ENFP');
        await expectAccessible(page);
      }
      await next(page, '기본 정보');

      await page.getByLabel('이름').fill('서');
      await next(page, '관계');
      await expect(page.getByText('2자 이상 입력해 주세요.')).toBeVisible();
      await page.getByLabel('이름').fill('한서린');
      await next(page, '관계');
      await page.getByRole('radio', { name: /라이벌/ }).check();
      await next(page, '외모');
      await page.getByRole('radio', { name: '고딕' }).check();
      await next(page, '배경');
      await page.getByLabel('직업').fill('심야 서점 주인');
      if (javaScriptEnabled) {
        await page.reload();
        await expect(page.getByLabel('직업')).toHaveValue('심야 서점 주인');
        await hydration(page);
        await page.goBack();
        await expect(page.getByRole('radio', { name: '고딕' })).toBeChecked();
        await next(page, '배경');
      }
      await next(page, '말투');
      await page.getByLabel('대사 예시').fill('우산, 가져가.\n또 오든가.');
      await next(page, '완성');

      await page.getByRole('button', { name: '로그인하고 만들기' }).click();
      await page.getByLabel('이메일').fill(account.email);
      await page.getByLabel('비밀번호').fill(account.password);
      await page.getByRole('button', { name: '로그인', exact: true }).click();
      await expect(page.getByText('만들던 캐릭터 1개를 계정으로 옮겼어요.')).toBeVisible();
      await payWithTicket(page);

      await expect(page.getByRole('heading', { level: 1 })).toHaveText('한서린');
      const { sheet } = await account.api.characters.get({
        id: (await account.api.characters.mine()).items[0]!.id,
      });
      expect(sheet.personality).toMatchObject({ primary: 'INTJ', secondary: 'ENFP' });
      expect(sheet.personality.traits.slice(0, 2)).toEqual(['책벌레', '길치']);
      expect(sheet.speech.examples.slice(0, 2)).toEqual(['우산, 가져가.', '또 오든가.']);
      expect([sheet.background.occupation, sheet.relationships.type]).toEqual(['심야 서점 주인', 'rival']);
      expect((await account.api.drafts.get({ key: 'character' })).fields).toEqual({});
    });

    test('asking for a new character over a draft offers to continue or start over', async ({
      page,
      member,
    }) => {
      const open = () =>
        javaScriptEnabled
          ? openHydrated(page, '/character/create?new=true')
          : page.goto('/character/create?new=true');
      const notice = page.getByText('만들던 캐릭터가 있어요');
      await member.api.drafts.save({ key: 'character', baseVersion: 0, fields: { name: '쓰던 이름' } });
      await open();
      await page.getByRole('button', { name: '이어서 만들기' }).click();
      await expect(notice).toBeHidden();
      expect((await member.api.drafts.get({ key: 'character' })).fields.name).toBe('쓰던 이름');

      await open();
      await page.getByRole('button', { name: '지우고 새로 시작' }).click();
      await expect(notice).toBeHidden();
      expect((await member.api.drafts.get({ key: 'character' })).fields.name).toBeUndefined();
      await open();
      await expect(notice).toBeHidden();
    });
  });
}

test('an expert sets sliders, and edits them on the result screen', async ({ page, member }) => {
  await openHydrated(page, '/character/create');
  await page.getByRole('radio', { name: '전문가' }).check();
  await page.getByRole('slider', { name: '지능' }).fill('95');
  await page.getByRole('slider', { name: '로맨스' }).fill('2');
  await expect(page.getByRole('img', { name: /지능 95 \(SS\)/ })).toBeVisible();
  await next(page, '기본 정보');
  await page.getByLabel('이름').fill('류무진');
  await page.getByLabel('나이').fill('17');
  await next(page, '관계');
  await expect(page.getByRole('alert')).toContainText('로맨스 성향은 0 이하');
  await page.getByRole('slider', { name: '로맨스' }).fill('0');
  await jumpTo(page, '완성');
  await payWithTicket(page);

  await page.getByRole('link', { name: 'TRPG 성향과 능력치 수정' }).click();
  await page.getByRole('slider', { name: '매력' }).fill('70');
  await page.getByRole('button', { name: '변경 저장' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('img', { name: /지능 95 \(SS\).*매력 70 \(A\)/ })).toBeVisible();
  expect((await member.api.characters.creationQuote({ trpg: true })).asset).toBe('cash');
});

test('an adventurer rolls everything, and can start over', async ({ page, member }) => {
  await openHydrated(page, '/character/create');
  await fillWizard(page, { name: '지울 이름' });
  // The form starts again from the saved draft, a draw after the step is shown.
  await caughtUp(page);
  await page.getByLabel('처음부터 다시').click();
  await page.getByRole('button', { name: '처음부터 다시' }).last().click();
  await expect(page.getByRole('complementary', { name: '미리 보기' })).not.toContainText('지울 이름');

  await page.getByRole('radio', { name: '모험가' }).check();
  await page.getByRole('button', { name: '주사위 굴리기' }).click();
  await expect(page.getByRole('button', { name: '다시 굴리기' })).toBeVisible();
  const { name } = (await member.api.drafts.get({ key: 'character' })).fields;
  await expect(page.locator('input[name=name]')).toHaveValue(name!);
  await payWithTicket(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name!);
});

test('a bare post of five fields asks for the price, and then makes the character', async ({
  context,
  member,
  site,
}) => {
  const form = { personality: 'INFP', name: '단비', age: '30', gender: 'other', relationship: 'friend' };
  const post = (extra = {}) =>
    context.request.post('/character/create', { form: { ...form, ...extra }, headers: { Origin: site.url } });
  await member.api.drafts.save({ key: 'character', baseVersion: 0, fields: { name: '쓰던 이름' } });
  expect(await (await post()).text()).toContain('단비를 만들까요?');
  const made = await post({ quote: 'characterCreate:1' });
  expect(made.url()).toContain(`/characters/${(await member.api.characters.mine()).items[0]!.id}`);
  expect(JSON.stringify(await member.api.drafts.list({ kind: 'character' }))).toContain('쓰던 이름');
});

test('declining says so, and a short balance reopens its dialog only after two seconds', async ({
  page,
  member,
}) => {
  // Three tickets and 900 of the 1,000 cash.
  for (let made = 0; made < 6; made++) await createCharacter(member, { whenFull: 'inactive' });
  await page.clock.install();
  await openHydrated(page, '/character/create');
  await fillWizard(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  const create = page.getByRole('button', { name: /캐릭터 만들기/ });
  const dialog = page.getByRole('dialog', { name: '캐시가 부족해요' });
  await create.click();
  await dialog.getByRole('link', { name: '다음에 할게요' }).click();
  await expect(page.getByText('결제가 취소되었습니다.')).toBeVisible();
  await create.click();
  await expect(page.getByText('잔액이 부족해요.')).toBeVisible();
  await expect(dialog).toBeHidden();
  await page.clock.runFor(2000);
  await create.click();
  await expect(dialog).toBeVisible();
  await page.clock.resume();
});
