import { randomInt } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { errorReports } from '#db/schema/site/error-reports.ts';
import { picture } from '#tests/support/characters.ts';
import { newId, thing, type Scene } from '../scene.ts';

export const ownerId = ({ owner }: Scene) => owner.id;
export const username = ({ owner }: Scene) => owner.username;
export const email = ({ owner }: Scene) => owner.email;
export const phone = thing(async () => `+8210${randomInt(20_000_000, 99_999_999)}`);

export const photoHash = thing(async ({ site, owner }) => {
  await owner.api.profiles.setPhoto({ from: 'file', photo: { content: await picture('teal') } });
  const [row] = await site.services.db.select().from(users).where(eq(users.id, owner.id));
  return row!.photoHash!;
});

async function sentTo({ site }: Scene, address: string, pattern: RegExp) {
  await site.idle();
  return pattern.exec((await site.services.outbox.read()).findLast(({ to }) => to === address)!.text)![1]!;
}

export const phoneCode = thing(async (scene) => {
  await scene.api.accounts.sendPhoneCode({ phone: await phone(scene) });
  return sentTo(scene, await phone(scene), /(\d{6})/);
});
export const identityCheck = thing(async ({ api }) => (await api.verification.begin()).id);
export const verifyToken = thing(async (scene) => {
  await scene.api.accounts.sendVerification();
  return sentTo(scene, email(scene), /token=(\S+)/);
});
export const resetToken = thing(async (scene) => {
  await scene.api.accounts.requestReset({ email: email(scene) });
  return sentTo(scene, email(scene), /token=(\S+)/);
});

export const googleAttempt = thing(({ browser }) =>
  browser.api.accounts.startSignIn({ provider: 'google', redirectTo: '/' }),
);
/** Google links a member's account, so the browser that is to meet a newcomer starts signed out. */
export const googleNewcomer = thing(async (scene) => {
  await scene.browser.api.accounts.signOut();
  await googleAttempt(scene);
  await scene.browser.api.accounts.finishSignIn({ provider: 'google', search: 'code=1' });
});

export const device = thing(async ({ api }) => (await api.accounts.security()).devices[0]!.id);
export const apiToken = thing(async ({ api }) => (await api.accounts.createToken({ name: '스크립트' })).id);

export const errorReport = thing(async ({ api, site, owner }) => {
  await api.errorReports.send({ problem: '화면이 멈춰요' });
  return (await site.db.select().from(errorReports).where(eq(errorReports.userId, owner.id)))[0]!.id;
});
export const notification = thing(async (scene) => {
  await scene.admin.api.errorReports.answer({ id: await errorReport(scene), answer: '고쳤어요' });
  return (await scene.api.notifications.list()).items[0]!.id;
});

export const notice = { title: '점검 안내', message: '새벽에 잠시 쉽니다.' };
export const announcement = thing(async ({ admin }) => (await admin.api.notifications.announce(notice)).id);

export const roomMessage = thing(async ({ api }) => {
  const id = newId();
  await api.authorRoom.post({ id, message: '안녕하세요' });
  return id;
});
