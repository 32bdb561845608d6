import { randomUUID } from 'node:crypto';
import { plans } from '#db/schema/billing/plans.ts';
import { createPublicCharacter } from '#tests/support/characters.ts';
import { lastReply, test, type } from './chat-page.ts';
import { expect, expectAccessible, openHydrated } from './fixtures.ts';

test('a regeneration that fails leaves the good reply on screen, and says why', async ({
  page,
  member: _member,
  model,
}) => {
  model.queue({ kind: 'text', text: '좋은 답', only: 'text' }, { kind: 'cut', only: 'text' });
  await openHydrated(page, '/chat/test');
  await type(page, '안녕');
  await page.getByRole('button', { name: '다른 답장' }).click();
  await expect(page.getByRole('log').getByRole('alert')).toBeVisible();
  await expect(lastReply(page)).toContainText('좋은 답');
  await expect(page.getByRole('button', { name: '이전 답장' })).toHaveCount(0);
  await expectAccessible(page);
});

test('a group turn that broke off is finished for the price on its button', async ({
  page,
  site,
  member,
  model,
}) => {
  await site.db.update(plans).set({ freeTurns: 0 });
  const characterIds = [
    await createPublicCharacter(member, { name: '김민수' }),
    await createPublicCharacter(member, { name: '한서린' }),
  ];
  const { id: groupId } = await member.api.groups.create({ characterIds });
  model.queue(
    { kind: 'text', text: '나 먼저.', only: 'text' },
    { kind: 'cut', only: 'text' },
    { kind: 'text', text: '이제 나.', only: 'text' },
  );
  await member.api.groups.send({ groupId, id: randomUUID(), message: '안녕', quote: 'cash:30' });
  await site.idle();
  const before = await member.cash();

  await openHydrated(page, `/chat/group/${groupId}`);
  await page.getByRole('button', { name: /다시 시도.*30/ }).click();
  await expect(lastReply(page)).toContainText('이제 나.');
  await site.idle();
  expect(await member.cash()).toBe(before - 30);
});
