import { createSerial } from '#tests/support/novels.ts';
import { expect, openHydrated, test } from './fixtures.ts';

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with JavaScript' : 'without JavaScript', () => {
    test.use({ javaScriptEnabled });

    test('a comment is covered, liked, edited, answered and deleted, and a refused one is kept', async ({
      page,
      site,
      member,
    }) => {
      const { author, novelId } = await createSerial(site);
      const path = `/novels/${novelId}/comments`;
      const open = () => (javaScriptEnabled ? openHydrated(page, path) : page.goto(path));
      const [comment, reply] = [page.getByRole('article').first(), page.getByRole('article').nth(1)];
      const draft = page.getByLabel('댓글 남기기');
      await open();

      await draft.fill('가'.repeat(1001));
      await page.getByRole('button', { name: '등록' }).click();
      await expect(page.getByText('1,000자까지 쓸 수 있어요.')).toBeVisible();
      await expect(draft).toHaveValue('가'.repeat(1001));
      await draft.fill('할머니가 살아 있어요');
      await page.getByLabel('스포일러 포함').check();
      await page.getByRole('button', { name: '등록' }).click();
      await expect(draft).toHaveValue('');
      await expect(comment.getByText('할머니가 살아 있어요')).toBeHidden();
      await comment.getByText('스포일러가 있는 댓글이에요').click();
      await expect(comment.getByText('할머니가 살아 있어요')).toBeVisible();

      await comment.getByRole('link', { name: '수정' }).click();
      await page.getByLabel('댓글 고치기').fill('결말이 좋았어요');
      await comment.getByLabel('스포일러 포함').uncheck();
      await comment.getByRole('button', { name: '저장' }).click();
      await expect(comment).toContainText(/수정됨.*결말이 좋았어요/);
      await comment.getByRole('button', { name: '좋아요 0' }).click();
      await expect(page.getByRole('main').getByRole('complementary')).toContainText('결말이 좋았어요');

      const [posted] = (await member.api.comments.list({ novelId })).items;
      await author.api.comments.post({ novelId, parentId: posted!.id, content: '고맙습니다' });
      await open();
      await expect(reply.getByText('작가', { exact: true })).toBeVisible();
      await expect(reply.getByRole('link', { name: '삭제' })).toBeHidden();
      await reply.getByRole('link', { name: '답글' }).click();
      await page.getByLabel('답글 남기기').fill('다음 화도 기다릴게요');
      await reply.getByRole('button', { name: '등록' }).click();
      await expect(page.getByRole('article').nth(2)).toContainText('다음 화도 기다릴게요');

      await comment.getByRole('link', { name: '삭제' }).click();
      await comment.getByRole('button', { name: '삭제' }).click();
      await expect(comment).toContainText('삭제된 댓글이에요.');
      await expect(comment.getByRole('button', { name: '삭제' })).toBeHidden();
      await expect(page.getByRole('article')).toHaveCount(3);
    });
  });
}
