import { randomBytes } from 'node:crypto';
import type { Page } from '@playwright/test';
import { requiredConsents } from '#domain/accounts/sign-up.ts';

export function newAccount() {
  const tag = randomBytes(4).toString('hex');
  return {
    email: `${tag}@example.com`,
    password: `붉은 실 ${tag}`,
    username: `user_${tag}`,
    displayName: `지우 ${tag}`,
    birthDate: '1995-03-14',
  };
}

export async function submitSignup(page: Page, account = newAccount()) {
  for (const [name, value] of Object.entries(account)) await page.locator(`input[name=${name}]`).fill(value);
  for (const kind of requiredConsents) await page.locator(`input[name=${kind}]`).check();
  await page.getByRole('button', { name: '가입하기' }).click();
  return account;
}
