import { openCast, writeDraft } from '#tests/support/bible.ts';
import { createSerial } from '#tests/support/novels.ts';
import { box, lastReply } from './chat-page.ts';
import { bodyOf } from './editor-support.ts';
import { expect, expectAccessible, openHydrated, signInAs, test } from './fixtures.ts';

const seeds = [
  { text: '서린의 눈동자는 푸른색이었다.\n놋쇠 열쇠는 화분 밑에 있었다.' },
  { text: '문이 열렸다.\n그때, 종이 울렸다.' },
  { text: '놋쇠 열쇠는 사실 가짜 열쇠였다.' },
];

for (const javaScriptEnabled of [true, false]) {
  test.describe(`JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('a reader goes from the last paragraph into a chat with the cast, and is offered it again', async ({
      page,
      site,
      member,
    }) => {
      const { author, novelId, episodeIds } = await createSerial(site, seeds);
      await openCast(site, author, novelId, [{ alias: '서린' }, { alias: '준호' }]);
      const path = `/novels/${novelId}/episodes/${episodeIds[0]}`;
      await (javaScriptEnabled ? openHydrated(page, path) : page.goto(path));
      await page.getByRole('link', { name: /다음 화/ }).click();
      await expect(page.getByText('그때, 종이 울렸다.')).toBeVisible();
      await page.getByRole('link', { name: '등장인물과 대화하기' }).click();
      await expect(page).toHaveURL(`/chat/group?novel=${novelId}&episode=2&mode=advanced`);
      await page.getByRole('checkbox', { name: /준호/ }).uncheck();
      if (javaScriptEnabled) await expectAccessible(page);
      await page.getByRole('button', { name: '이야기 속으로 들어가기' }).click();

      await box(page).fill('놋쇠 열쇠는 어디 있어?');
      await page.getByRole('button', { name: '보내기', exact: true }).click();
      await expect(lastReply(page)).toContainText('화분 밑에');
      await expect(page.getByRole('link', { name: '달빛 우체국 2화', exact: true })).toHaveAttribute(
        'href',
        new RegExp(episodeIds[1]!),
      );
      await expect(page.getByRole('link', { name: /의 타로/ })).toBeHidden();
      const chat = page.url();
      await page.getByRole('link', { name: '새 그룹 대화' }).click();
      await page.getByRole('link', { name: '이어서 대화하기: 달빛 우체국 2화' }).click();
      await expect(page).toHaveURL(chat);
      expect(await member.cash()).toBe(1000);
    });

    test('an author fills the bible, corrects it, and checks a draft against it', async ({
      page,
      context,
      site,
    }) => {
      const { author, novelId } = await createSerial(site, seeds);
      const draftId = await writeDraft(author, novelId, '서린의 갈색 눈동자가 흔들렸다.');
      await signInAs(context, site, author);
      const path = `/author/novels/${novelId}/bible?episode=${draftId}`;
      await (javaScriptEnabled ? openHydrated(page, path) : page.goto(path));
      await page.getByRole('button', { name: /4개 회차 채우기/ }).click();
      await page.getByRole('button', { name: '50 캐시로 계속하기' }).click();

      await page.getByRole('link', { name: /수정: 서린의 눈동자는/ }).click();
      const dialog = page.getByRole('dialog');
      await expect(dialog.getByLabel('나만 보기')).not.toBeChecked();
      await dialog.getByLabel('이름').fill('');
      await dialog.getByLabel('내용').fill('푸른 눈을 가졌다.');
      await dialog.getByRole('button', { name: '저장' }).click();
      await expect(dialog).toContainText('이름을 적어 주세요');
      await dialog.getByLabel('이름').fill('서린');
      await dialog.getByRole('button', { name: '저장' }).click();
      await expect(dialog).toBeHidden();
      await expect(page.getByText('푸른 눈을 가졌다.')).toBeVisible();

      await page.getByRole('button', { name: /설정 검사/ }).click();
      await page.getByRole('button', { name: '150 캐시로 계속하기' }).click();
      const check = page.getByRole('region', { name: '설정 검사' });
      await expect(check).toContainText('서린의 눈 색이 앞과 달라요.');
      await expect(check.getByRole('blockquote').first()).toHaveText('서린의 갈색 눈동자가 흔들렸다.');
      expect(await author.cash()).toBe(800);
    });
  });
}

test('beside the editor, the check reads what was just typed and leads to it, and the bible is edited in place', async ({
  page,
  context,
  site,
}) => {
  const { author, novelId } = await createSerial(site, seeds);
  const path = `/author/novels/${novelId}/episodes/${await writeDraft(author, novelId, '밤이 깊었다.')}`;
  await signInAs(context, site, author);
  await openHydrated(page, path);
  await page.getByRole('link', { name: '설정집' }).click();
  const panel = page.getByRole('complementary', { name: '설정집' });
  await bodyOf(page).click();
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText(' 서린의 갈색 눈동자가 흔들렸다.');
  await panel.getByRole('button', { name: /설정 검사/ }).click();
  await page.getByRole('button', { name: '150 캐시로 계속하기' }).click();
  await panel.getByRole('button', { name: '본문에서 보기' }).click();
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe('서린의 갈색 눈동자가 흔들렸다.');

  await panel.getByRole('link', { name: '장소', exact: true }).click();
  await panel.getByRole('link', { name: '장소 추가' }).click();
  await page.getByRole('dialog').getByLabel('이름').fill('다락방');
  await page.getByRole('dialog').getByLabel('내용').fill('창이 둥글다.');
  await expect(page.getByRole('dialog').getByLabel('나만 보기')).toBeChecked();
  await page.getByRole('dialog').getByRole('button', { name: '저장' }).click();
  await expect(panel.getByRole('heading', { name: '다락방' })).toBeVisible();
  await expect(page).toHaveURL(path);
});
