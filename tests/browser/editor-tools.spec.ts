import type { Page } from '@playwright/test';
import { picture } from '#tests/novels/studio/support.ts';
import { caughtUp } from './busy-page.ts';
import { bodyOf, button, inputMethod, pasteHtml, startWriting } from './editor-support.ts';
import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';

test.use({ fonts: true });

/** Selects part of a plain paragraph, once Slate has drawn the focus and put its own selection back. */
async function select(page: Page, text: string) {
  await bodyOf(page).focus();
  await caughtUp(page);
  await bodyOf(page)
    .getByText(text)
    .evaluate((element, wanted) => {
      const at = element.textContent.indexOf(wanted);
      getSelection()?.setBaseAndExtent(element.firstChild!, at, element.firstChild!, at + wanted.length);
    }, text);
}

test('the toolbar formats text and places pictures, and paragraphs keep their ids', async ({
  page,
  context,
  site,
}) => {
  const { id, path, draftOf } = await startWriting(site, context, '봄 여름 가을\n겨울');
  const [first, second] = (await draftOf(id)).document;
  await openHydrated(page, path);
  const stored = () =>
    expect.poll(async () => (await page.keyboard.press('ControlOrMeta+s'), (await draftOf(id)).document));

  await button(page, '삽화 넣기').click();
  await expect(page.getByText('삽화를 넣을 위치를 먼저 골라 주세요')).toBeVisible();
  await page.getByLabel('글꼴').selectOption('monospace');
  await expect(page.getByText('글꼴을 바꾸려면 먼저 텍스트를 선택해 주세요')).toBeVisible();

  await select(page, '여름');
  await button(page, '굵게').click();
  await page.keyboard.press('ControlOrMeta+i');
  await page.getByLabel('글꼴').selectOption('monospace');
  await button(page, '가운데 정렬').click();
  await select(page, '겨울');
  await page.keyboard.press('ControlOrMeta+u');
  await button(page, '인용').click();
  const formatted = {
    ...first,
    align: 'center',
    children: [
      { text: '봄 ' },
      { text: '여름', bold: true, italic: true, font: 'monospace' },
      { text: ' 가을' },
    ],
  };
  await stored().toEqual([
    formatted,
    { ...second, type: 'quote', children: [{ text: '겨울', underline: true }] },
  ]);

  await button(page, '서식 지우기').click();
  await page.keyboard.press('Home');
  await page.keyboard.press('Enter');
  await page.keyboard.press('End');
  await page.keyboard.press('Shift+Enter');
  await (await inputMethod(page)).type('ㅂ바밤');
  await stored().toMatchObject([
    formatted,
    { children: [{ text: '' }] },
    { ...second, children: [{ text: '겨울\n밤' }] },
  ]);
  await expect(page.getByText('공백 제외')).toContainText('8자');
  await expect(page.getByText('공백 포함')).toContainText('13자');

  async function insert(colour: string) {
    const chooser = page.waitForEvent('filechooser');
    await button(page, '삽화 넣기').click();
    await (
      await chooser
    ).setFiles({ name: '삽화.png', mimeType: 'image/png', buffer: await picture(colour) });
  }
  const image = bodyOf(page).locator('img');
  await insert('teal');
  const before = await image.getAttribute('src');
  await image.click();
  await insert('coral');
  await expect(image).not.toHaveAttribute('src', before!);
  await page.getByLabel('삽화 설명').pressSequentially('dusk');
  await expectAccessible(page);

  const title = page.getByRole('textbox', { name: '제목' });
  for (const elsewhere of [page.getByText('공백 제외'), button(page, '저장'), title]) {
    await image.click();
    await expect(page.getByLabel('삽화 설명')).toBeVisible();
    await elsewhere.click();
    await expect(page.getByLabel('삽화 설명')).toBeHidden();
  }
  await page.keyboard.type('!');
  await expect(title).toHaveValue(/!/);
  await button(page, '삽화 넣기').click();
  await expect(page.getByText('삽화를 넣을 위치를 먼저 골라 주세요').last()).toBeVisible();

  await button(page, '미리 보기').click();
  await expect(page.getByRole('dialog').getByRole('img', { name: 'dusk' })).toBeVisible();
});

const clipboards = {
  Word: `<html><head><style>p.MsoNormal{margin:0}</style><!--[if gte mso 9]><xml><o:Words>3</o:Words></xml><![endif]--></head><body>
<p class=MsoNormal align=center style='text-align:center'><b style='mso-bidi-font-weight:normal'><span style='font-family:바탕;color:red'>굵게</span></b><span
lang=EN-US>
</span><i>기울임</i><del>지운 말</del><o:p></o:p></p>
<p class=MsoNormal><span lang=EN-US><o:p>&nbsp;</o:p></span></p>
<p class=MsoListParagraph><![if !supportLists]><span style='mso-list:Ignore'>l<span>&nbsp; </span></span><![endif]><u>밑줄</u><o:p></o:p></p></body></html>`,
  'Google Docs': `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><p dir="ltr"><span style="font-size:11pt;font-weight:700;text-decoration:none;white-space:pre-wrap;">굵게</span><span style="font-weight:400;white-space:pre-wrap;"> </span><span style="font-weight:400;font-style:italic;white-space:pre-wrap;">기울임</span></p><br><h2><a href="#top"><span style="font-weight:400;text-decoration:underline;white-space:pre-wrap;">밑줄</span></a></h2></b><br class="Apple-interchange-newline">`,
  한글: `<html><body><!--StartFragment--><p class="0" style="line-height:160%;"><span style="font-family:함초롬바탕;font-weight:bold;">굵게</span><span lang="EN-US">&nbsp;</span><span style="font-style:italic;">${'기울임'.normalize('NFD')}</span></p>
<p class="0"><!--[if !supportEmptyParas]-->&nbsp;<!--[endif]--><o:p></o:p></p>
<p class="0"><span style="text-decoration:underline #000000 single;">밑줄</span></p><!--EndFragment--><!--[data-hwpjson]{"documentPr":"자료"}--></body></html>`,
};

test('a paste keeps paragraphs, bold, italic and underline, and nothing else', async ({
  page,
  context,
  site,
}) => {
  const { novelId, write, draftOf } = await startWriting(site, context);
  const paragraph = (...children: object[]) => ({ type: 'paragraph', id: expect.any(String), children });
  for (const [source, html] of Object.entries(clipboards)) {
    const id = await write(source, '');
    await openHydrated(page, `/author/novels/${novelId}/episodes/${id}`);
    await bodyOf(page).click();
    await pasteHtml(page, html);
    await expect(bodyOf(page)).toContainText('밑줄');
    await button(page, '저장').click();
    await expect
      .poll(async () => (await draftOf(id)).document, source)
      .toEqual([
        paragraph({ text: '굵게', bold: true }, { text: ' ' }, { text: '기울임', italic: true }),
        paragraph({ text: '' }),
        paragraph({ text: '밑줄', underline: true }),
      ]);
  }
});

test('find and replace works across formatting in a long episode, and is undone in one step', async ({
  page,
  context,
  site,
}) => {
  const { id, path, save, saved } = await startWriting(site, context);
  const children = [
    { text: '그날 서' },
    { text: '윤은 (웃으며)', bold: true },
    { text: ' 편지를 접었다. '.repeat(4) },
  ];
  await save(id, {
    document: Array.from({ length: 1000 }, () => ({ type: 'paragraph' as const, id: '', children })),
  });
  const original = await saved();
  await openHydrated(page, path);
  await expect(bodyOf(page)).toBeVisible();

  await page.keyboard.press('ControlOrMeta+f');
  await page.getByLabel('찾을 말').fill('서윤은 (');
  await page.getByLabel('바꿀 말').fill('하린은 ($&');
  await expect(page.getByText('1/1000')).toBeVisible();
  await button(page, '바꾸기').click();
  await expect(page.getByText('1/999')).toBeVisible();
  await button(page, '모두 바꾸기').click();
  await expect.poll(saved).toBe(original.split('서윤은 (').join('하린은 ($&'));
  await button(page, '실행 취소').click();
  await button(page, '실행 취소').click();
  await expect.poll(saved).toBe(original);
  await page.getByRole('link', { name: '회차 목록으로' }).click();
  await expect(button(page, '새 회차 쓰기')).toBeVisible();
});

const moves: Record<string, [(page: Page) => Promise<void>, (string | RegExp)[]]> = {
  'cursor keys': [
    async ({ keyboard }) => {
      // Each key goes down before the one before it is up, as in fast typing.
      for (const keys of ['Home+Enter', 'End+Shift+Enter']) await keyboard.press(keys);
    },
    [/^\s*$/, '겨울 밤', '봄'],
  ],
  'a click': [(page) => bodyOf(page).locator('p').last().click(), ['겨울', '봄밤']],
  'selecting all': [({ keyboard }) => keyboard.press('ControlOrMeta+a'), ['밤']],
};

for (const [name, [move, expected]] of Object.entries(moves))
  test(`after ${name}, a page too busy to run its timers types at the cursor, not over the old selection`, async ({
    page,
    context,
    site,
  }) => {
    const { path } = await startWriting(site, context, '겨울\n봄');
    await page.clock.install();
    await openHydrated(page, path);
    await select(page, '겨울');
    await page.clock.pauseAt(Date.now() + 60_000);

    await page.keyboard.press('ControlOrMeta+u');
    await move(page);
    await (await inputMethod(page)).type('ㅂ바밤');
    await page.clock.resume();
    await expect(bodyOf(page).locator('p')).toHaveText(expected);
  });
