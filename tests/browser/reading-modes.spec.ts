import type { Page } from '@playwright/test';
import { createSerial } from '#tests/support/novels.ts';
import { paragraph } from '#tests/support/reading.ts';
import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';

test.use({ fonts: true, viewport: { width: 390, height: 844 } });

/** The numbered words that show whole, and how many a page's edge cuts. */
const wordsShown = (page: Page) =>
  page.evaluate(() => {
    const seen = { whole: [] as number[], cut: 0 };
    for (const block of document.querySelectorAll('[data-block]')) {
      const node = block.firstChild as Text;
      for (const { 0: word, index } of node.data.matchAll(/\d+/g)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const { left, top, bottom } = range.getBoundingClientRect();
        const ends = [top + 3, bottom - 3].filter((y) =>
          block.contains(document.elementFromPoint(left + 2, y)),
        );
        if (ends.length === 2) seen.whole.push(Number(word));
        if (ends.length === 1) seen.cut += 1;
      }
    }
    return seen;
  });

test('pages show every word once and cut no line, and the place outlasts a change of size or mode', async ({
  page,
  site,
  member: _member,
}) => {
  const document = Array.from({ length: 12 }, (_, block) =>
    paragraph(`b${block}`, Array.from({ length: 30 }, (_, word) => `말${block * 30 + word}`).join(' ')),
  );
  const { novelId, episodeIds } = await createSerial(site, [{ document }, {}]);
  await openHydrated(page, `/novels/${novelId}/episodes/${episodeIds[0]}`);
  const choose = async (name: string) => {
    await page.getByLabel('보기 설정').first().click();
    await page.getByRole('radio', { name, exact: true }).check();
    await page.keyboard.press('Escape');
  };
  await choose('페이지 넘김');
  const number = page.getByRole('status').filter({ hasText: '/' });
  await expect(number).toHaveText(/^1 \//);
  await page.evaluate(() => window.document.fonts.ready);

  const read: number[] = [];
  for (let at = 1; read.at(-1) !== 359; at++) {
    if (at > 1) await page.mouse.click(370, 400);
    await expect(number).toHaveText(new RegExp(`^${at} /`));
    const { whole, cut } = await wordsShown(page);
    expect(cut).toBe(0);
    read.push(...whole);
  }
  expect(read).toEqual([...Array(360).keys()]);

  await page.keyboard.press('ArrowLeft');
  await expect.poll(async () => (await wordsShown(page)).whole.at(-1)).toBeLessThan(359);
  await expectAccessible(page);
  const [first] = (await wordsShown(page)).whole;
  for (const choice of ['22', '스크롤', '페이지 넘김']) {
    await choose(choice);
    await expect.poll(async () => (await wordsShown(page)).whole.slice(0, 14)).toContain(first);
  }
  await expect(async () => {
    await page.keyboard.press('ArrowRight');
    expect(page.url()).toContain(episodeIds[1]);
  }).toPass({ intervals: [100] });
});

test('reading aloud follows the paragraphs into the next free episode, and stops before a paid one', async ({
  page,
  site,
  member,
}) => {
  const { novelId, episodeIds } = await createSerial(site, [
    {
      document: [
        paragraph('a', '비가 왔다. 문이 열렸다.'),
        paragraph('b', '◆ ◆ ◆'),
        paragraph('c', '그가 왔다.'),
      ],
    },
    { text: '둘째 이야기.' },
    { price: 100 },
  ]);
  // A test's browser has no voices, so the test ends each utterance itself.
  await page.addInitScript(() => {
    const spoken: SpeechSynthesisUtterance[] = (window['spoken'] = []);
    speechSynthesis.speak = (utterance) => void (utterance.text && spoken.push(utterance));
  });
  const hear = async (words: string) => {
    await expect.poll(() => page.evaluate('spoken.at(-1)?.text.trim()')).toBe(words);
    await expect(page.locator('[data-spoken]')).toContainText(words);
    await page.evaluate('spoken.at(-1).onend()');
  };
  await openHydrated(page, `/novels/${novelId}/episodes/${episodeIds[0]}`);
  await page.getByRole('button', { name: '소리 내어 읽기' }).click();
  for (const words of ['비가 왔다.', '문이 열렸다.', '그가 왔다.', '둘째 이야기.']) await hear(words);
  await expect(page.getByText('다음 화는 소장하면 이어 들을 수 있어요.')).toBeVisible();
  expect([page.url().endsWith(episodeIds[1]!), await member.cash()]).toEqual([true, 1000]);
});
