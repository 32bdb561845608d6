import { addCharacters } from '#tests/support/characters.ts';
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

    test('a character is liked and kept, and its creator followed, blocked and let back', async ({
      page,
      site,
      member,
    }) => {
      const creator = await site.signUp();
      const [characterId] = await addCharacters(site, creator, [{ name: '다온', isPublic: true }]);
      await creator.api.comments.post({ characterId, content: '잘 부탁해요' });
      const path = `/characters/${characterId}`;
      const button = (name: string) => page.getByRole('button', { name, exact: true });
      await (javaScriptEnabled ? openHydrated(page, path) : page.goto(path));

      await button('좋아요 0').click();
      await expect(button('좋아요 1')).toHaveAttribute('aria-pressed', 'true');
      await button('즐겨찾기').click();
      await expect.poll(() => member.api.characters.favourites()).toMatchObject([{ name: '다온' }]);
      await button('팔로우').click();
      await expect
        .poll(async () => (await member.api.audience.ties({ list: 'following' })).items)
        .toHaveLength(1);
      await page.getByRole('link', { name: `제작자 ${creator.displayName}` }).click();
      await expect(page.getByText('팔로워 1')).toBeVisible();
      await page.getByRole('link', { name: '다온' }).first().click();

      await page.getByRole('link', { name: '댓글 1' }).click();
      await expect(page.getByRole('article')).toContainText(/제작자.*잘 부탁해요/);
      await page.getByLabel(`${creator.displayName} 더 보기`).click();
      await button('차단').click();
      await expect(page.getByRole('article')).toHaveCount(0);
      await page.goto('/settings/people');
      await expect(page.getByText('아직 팔로우한 창작자가 없어요')).toBeVisible();
      await button('차단 해제').click();
      await expect(page.getByText('뮤트하거나 차단한 회원이 없어요')).toBeVisible();
    });
  });
}
