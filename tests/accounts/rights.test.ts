import { afterAll, beforeAll, expect, test } from 'vitest';
import { appRouter } from '#server/router.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.stop());

const declared = Object.entries(
  appRouter._def.procedures as unknown as Record<string, { _def: { meta?: { access: string } } }>,
).map(([path, { _def }]) => ({ path, access: _def.meta?.access }));

/** Rights are checked before input, so none is sent. */
async function expectRefused(api: Member['api'], levels: string[], status: number) {
  const paths = declared.filter(({ access = '' }) => levels.includes(access)).map(({ path }) => path);
  expect(paths.length).toBeGreaterThan(0);
  for (const path of paths) {
    const call = path.split('.').reduce<unknown>((part, key) => Reflect.get(part as object, key), api);
    expect((await failureOf((call as () => Promise<unknown>)())).status, path).toBe(status);
  }
}

test('every procedure declares who may call it, and the admin routers are for staff', () => {
  expect(declared.filter(({ access }) => access === undefined)).toEqual([]);
  const forStaff = declared.filter(({ path }) => /^(admin|billingAdmin)\./.test(path));
  expect(forStaff.filter(({ access }) => access !== 'admin' && access !== 'moderator')).toEqual([]);
});

test('a guest is refused every procedure that is not declared public', async () => {
  await expectRefused(site.visitor().api, ['reader', 'author', 'moderator', 'admin'], 401);
});

test.each([
  ['a reader', {}, ['author', 'moderator', 'admin']],
  ['an author', { isAuthor: true }, ['moderator', 'admin']],
  ['a moderator', { staffRole: 'moderator' as const }, ['author', 'admin']],
])('%s is refused the procedures of other roles', async (_who, standing, levels) => {
  await expectRefused((await site.signUp(standing)).api, levels, 403);
});
