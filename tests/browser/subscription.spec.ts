import { day } from '#domain/time.ts';
import { expect, expectAccessible, openHydrated, test } from './fixtures.ts';

for (const javaScriptEnabled of [true, false]) {
  test.describe(`JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('a plan is bought, upgraded, cancelled, kept, suspended, restored, ended and bought again', async ({
      page,
      site,
      member,
    }) => {
      const main = page.getByRole('main');
      const press = (name: string | RegExp) => page.getByRole('button', { name }).click();
      const follow = (name: string) => page.getByRole('link', { name }).click();
      const choose = (plan: string, name: string) =>
        page.getByRole('region', { name: plan, exact: true }).getByRole('button', { name }).click();
      const open = () =>
        javaScriptEnabled ? openHydrated(page, '/subscription') : page.goto('/subscription');
      async function wait(days: number) {
        site.advance(days * day);
        await site.runSchedules();
        await open();
      }

      await open();
      await choose('라이트', '구독하기');
      await page.getByRole('radio', { name: '갱신 때 거절되는 카드' }).check();
      await press('₩4,900 결제하기');
      await expect(main).toContainText('라이트 플랜 이용 중');

      await member.api.subscriptions.cancel();
      await wait(10);
      await choose('프로', '업그레이드');
      await expect(main).toContainText('예약한 해지는 철회돼요');
      await expect(main).toContainText(/남은 기간 \d+일 \d+시간 \d+분 \d+초.*라이트 플랜 미사용분-₩3,\d{3}/);
      if (javaScriptEnabled) await expectAccessible(page);
      await press(/₩3,\d{3} 결제하기/);
      await expect(main).toContainText('프로 플랜 이용 중');

      await follow('구독 해지');
      await press(/까지 쓰고 해지/);
      await expect(main).toContainText('프로 플랜 해지 예정');
      await press('해지 철회');
      await expect(main).toContainText('프로 플랜 이용 중');

      await wait(22);
      await expect(main).toContainText('2번 더 실패하면');
      await wait(1);
      await wait(1);
      await expect(main).toContainText('프로 플랜 일시 정지');
      await follow('결제 문제 해결하기');
      await follow('카드 바꾸기');
      await press('카드 등록하기');
      await press('다시 결제하기');
      await press('₩9,900 결제하기');
      await expect(main).toContainText('프로 플랜 이용 중');

      await follow('구독 해지');
      await press(/까지 쓰고 해지/);
      await expect(main).toContainText('프로 플랜 해지 예정');
      await wait(32);
      await choose('프로', '다시 구독하기');
      await press('₩9,900 결제하기');
      await follow('무료로 전환');
      await press('지금 바로 전환');
      await expect(main).toContainText('프로 플랜 종료');
      expect((await member.api.shop.payments({})).items).toHaveLength(4);
      expect(await site.audit()).toEqual([]);
    });
  });
}
