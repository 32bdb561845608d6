import type { Page } from '@playwright/test';

export const next = (page: Page, step: string) => page.getByRole('button', { name: `다음: ${step}` }).click();

export const jumpTo = (page: Page, step: string) =>
  page.getByRole('list', { name: '만들기 단계' }).getByRole('button', { name: step }).click();

/** From the first step to the last, by the shortest way. */
export async function fillWizard(page: Page, { name = '한서윤', age = '27' } = {}) {
  await next(page, '기본 정보');
  await page.getByLabel('이름').fill(name);
  await page.getByLabel('나이').fill(age);
  await jumpTo(page, '완성');
  await page.getByRole('heading', { name: '이제 만나러 갈까요?' }).waitFor();
}

export async function payWithTicket(page: Page) {
  await page.getByRole('button', { name: /캐릭터 만들기/ }).click();
  await page.getByRole('button', { name: '이용권 1장으로 계속하기' }).click();
}
