import { expect, test } from 'vitest';
import { day } from '#domain/time.ts';
import { failureOf, password, startSite } from '#tests/support/site.ts';

test('an admin’s reset link works once, for a day, verifies no email, and is recorded', async ({
  onTestFinished,
}) => {
  const site = await startSite();
  onTestFinished(() => site.stop());
  const [admin, member] = [await site.signUp({ staffRole: 'admin' }), await site.signUp()];
  const issue = async ({ api } = admin) =>
    (await api.admin.issueResetLink({ id: member.id })).path.split('=')[1]!;
  const use = (token: string) => site.visitor().api.accounts.resetPassword({ token, password });

  const stale = await issue();
  site.advance(day + 1);
  expect((await failureOf(use(stale))).code).toBe('accounts.linkExpired');
  const cancelled = await issue();
  await member.api.accounts.changePassword({ currentPassword: password, password });
  expect((await failureOf(use(cancelled))).code).toBe('accounts.linkExpired');

  const token = await issue();
  const check = (kind: 'reset' | 'verify') => site.visitor().api.accounts.checkLink({ kind, token });
  expect([await check('reset'), await check('verify')]).toEqual([{ valid: true }, { valid: false }]);
  await use(token);
  expect(await check('reset')).toEqual({ valid: false });
  expect((await failureOf(use(token))).code).toBe('accounts.linkExpired');
  expect((await member.api.site.shell()).viewer).toBeNull();
  expect((await admin.api.admin.member({ id: member.id })).emailVerifiedAt).toBeNull();
  expect((await admin.api.admin.log({})).items[0]).toMatchObject({ action: 'member.reset-link' });

  const script = site.visitor({ bearer: (await admin.api.accounts.createToken({ name: '스크립트' })).token });
  expect((await failureOf(issue({ ...admin, ...script }))).code).toBe('accounts.browserOnly');
  site.services.mail.name = 'smtp';
  expect((await failureOf(issue())).code).toBe('admin.resetGoesByMail');
});
