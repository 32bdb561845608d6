import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OAuth2Server } from 'oauth2-mock-server';
import { afterAll, expect, test } from 'vitest';
import { policyNames } from '#domain/site/texts.ts';
import { day } from '#domain/time.ts';
import { gapsInData, gapsInSettings } from '#server/features/site/index.ts';
import { parseConfig } from '#server/platform/config.ts';
import { startFakeAnthropic } from '#tests/fakes/anthropic.ts';
import { startFakePortOne } from '#tests/fakes/portone.ts';
import { startFakeReplicate } from '#tests/fakes/replicate.ts';
import { listen } from '#tests/fakes/server.ts';
import { kakaoAdminKey, startFakeSignIn } from '#tests/fakes/sign-in.ts';
import { startFakeSmtp } from '#tests/fakes/smtp.ts';
import { startFakeSolapi } from '#tests/fakes/solapi.ts';
import { startFakeStripe } from '#tests/fakes/stripe.ts';
import { startFakeToss } from '#tests/fakes/toss.ts';
import { createStorage } from '#tests/support/database.ts';
import { runCommand } from '#tests/support/process.ts';
import { startSite } from '#tests/support/site.ts';

const storage = await createStorage();
const model = await startFakeAnthropic();
const images = await startFakeReplicate();
const smtp = await startFakeSmtp();
const sms = await startFakeSolapi();
const stripe = await startFakeStripe();
const portOne = await startFakePortOne();
const toss = await startFakeToss();
const refusing = await listen(
  async (_request, response) => void response.writeHead(403).end('<Code>AccessDenied</Code>'),
);
const [kakao, naver] = [await startFakeSignIn('kakao'), await startFakeSignIn('naver')];
const issuer = new OAuth2Server();
await issuer.start(0, '127.0.0.1');
await (await startSite({ on: storage })).stop();

afterAll(async () => {
  await Promise.all(
    [model, images, smtp, sms, stripe, toss, refusing, kakao, naver].map((server) => server.close()),
  );
  await Promise.all([issuer.stop(), portOne.close(), storage.remove()]);
});

const working = {
  ...storage.env,
  ...smtp.settings,
  ...sms.settings,
  ...portOne.env,
  ...kakao.settings,
  ...naver.settings,
  KAKAO_ADMIN_KEY: kakaoAdminKey,
  ...stripe.env,
  ...toss.env,
  PUBLIC_URL: 'https://inyeon.example',
  TRUST_PROXY: '1',
  ANTHROPIC_API_KEY: 'test',
  ANTHROPIC_BASE_URL: model.url,
  REPLICATE_API_TOKEN: 'test',
  REPLICATE_BASE_URL: images.url,
  GOOGLE_CLIENT_ID: 'id',
  GOOGLE_CLIENT_SECRET: 'secret',
  GOOGLE_ISSUER: issuer.issuer.url!,
};

async function doctor(changes: Record<string, string> = {}) {
  const { code, stdout } = await runCommand(['doctor'], { ...working, ...changes });
  const subjects = (mark: string) => [
    ...new Set([...stdout.matchAll(new RegExp(`^${mark} +([^:]+):`, 'gm'))].map(([, name]) => name)),
  ];
  return { code, stdout, well: subjects('ok'), faulty: subjects('FAIL') };
}

const subjects = [
  'Address',
  'Database',
  'Secret key',
  'Files',
  'Text model',
  'Image model',
  'Payments',
  'Identity checks',
  'Mail',
  'SMS',
  'Kakao sign-in',
  'Naver sign-in',
  'Google sign-in',
];

test('every service is reached, and none is sent anything', async () => {
  expect(await doctor()).toMatchObject({ code: 0, well: subjects, faulty: [] });
  expect([model.requests, images.requests, smtp.received, sms.sent, [...stripe.intents]].flat()).toEqual([]);
  expect(toss.calls).toEqual(['lookup']);
});

test('each fault is reported with the setting to look at, and no secret is printed', async () => {
  const { code, stdout, faulty } = await doctor({
    TRUST_PROXY: '',
    SECRET_KEY: 'hush'.repeat(8),
    S3_URL: `${refusing.origin}/bucket`,
    S3_ACCESS_KEY_ID: 'id',
    S3_SECRET_ACCESS_KEY: 'hush',
    ANTHROPIC_FAST_MODEL: 'no-such-model',
    REPLICATE_FILL_MODEL: 'nobody/nothing',
    STRIPE_SECRET_KEY: 'sk_test_hush',
    TOSS_SECRET_KEY: 'test_sk_hush',
    SMTP_URL: `${smtp.settings.SMTP_URL}?requireTLS=true`,
    SOLAPI_API_SECRET: 'hush',
    PORTONE_API_SECRET: 'hush',
    KAKAO_ADMIN_KEY: 'hush',
    NAVER_ISSUER: refusing.origin,
    GOOGLE_ISSUER: refusing.origin,
  });
  expect({ code, faulty }).toEqual({ code: 1, faulty: subjects.filter((name) => name !== 'Database') });
  expect(stdout).toContain('403 AccessDenied. Check S3_URL');
  expect(stdout).toMatch(/401 UNAUTHORIZED_KEY. Check TOSS_SECRET_KEY.*Check STRIPE_SECRET_KEY/);
  expect(stdout).not.toContain('hush');
});

test('a folder that cannot be written, and a model that the server lacks', async () => {
  const file = join(storage.env.DATA_DIR, 'a-file');
  writeFileSync(file, '');
  const local = { ANTHROPIC_API_KEY: '', OPENAI_BASE_URL: model.url + '/v1', OPENAI_MODEL: 'local' };
  const env = { ...local, OPENAI_FAST_MODEL: 'tiny', DATA_DIR: file };
  const { stdout } = await runCommand(['doctor'], env, storage.env.DATA_DIR);
  expect(stdout).toMatch(/FAIL Files: .*DATA_DIR.*\nFAIL Text model: The server has no model named tiny/);
});

test('the console and the doctor list what stands before launch, until each is put right', async () => {
  const on = await createStorage();
  const demo = await startSite({ on });
  const admin = await demo.signUp({ staffRole: 'admin' });
  const embedded = 'folder' in demo.services.config.database ? ['embeddedDatabase'] : [];
  const unset = [
    'noAddress',
    ...embedded,
    'demoModel',
    'demoImages',
    'noMail',
    'mockPayments',
    'mockIdentity',
  ];
  expect((await admin.api.admin.launch()).gaps).toEqual([
    ...unset,
    'noFooter',
    'defaultPolicies',
    'noBackup',
  ]);
  for (const name of ['footer', ...policyNames.slice(1)] as const)
    await admin.api.site.setText({ name, locale: 'ko', body: '인연 주식회사' });
  expect((await admin.api.admin.launch()).defaultPolicies).toEqual(policyNames.slice(0, 1));
  await admin.api.site.setText({ name: policyNames[0], locale: 'ko', body: '인연 주식회사' });
  await demo.stop();

  const notes = (await runCommand(['doctor'], on.env)).stdout.match(/^note Before launch: .*/gm);
  expect(notes).toHaveLength(unset.length + 1);
  expect(notes?.join()).toContain('No backup was made in the last 7 days. Run inyeon backup');
  await runCommand(['backup', on.env.DATA_DIR], on.env);
  const site = await startSite({ on });
  expect((await gapsInData(site.services)).gaps).toEqual([]);
  site.advance(7 * day);
  expect((await gapsInData(site.services)).gaps).toEqual(['noBackup']);
  await site.stop().then(on.remove);

  const gapsWith = (env: Record<string, string>) =>
    gapsInSettings(parseConfig({ ...env, DATABASE_URL: 'postgres://localhost/inyeon' }));
  const publicSite = { PUBLIC_URL: working.PUBLIC_URL };
  expect(gapsWith(publicSite)).toEqual(['demoModel', 'demoImages', 'noMail', 'noPayments', 'noIdentity']);
  expect(gapsWith(working)).toEqual(['testPayments']);
  const liveKeys = {
    STRIPE_SECRET_KEY: 'sk_live_1',
    STRIPE_PUBLISHABLE_KEY: 'pk_live_1',
    TOSS_CLIENT_KEY: 'live_ck_1',
    TOSS_SECRET_KEY: 'live_sk_1',
  };
  expect(gapsWith({ ...working, ...liveKeys })).toEqual([]);
});
