import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import type { z } from 'zod';
import { shapeOf } from '#tests/compatibility/describe-api.ts';
import { AppError } from '#server/platform/errors.ts';
import { call, procedures } from '#tests/rights/procedures.ts';
import { startStage, type Scene, type Stage } from '#tests/rights/scene.ts';
import { inputOf, rows } from '#tests/rights/table/index.ts';
import { mutationsOf, type Mutation } from './mutations.ts';
import { someOf, timeout } from './settings.ts';

let stage: Stage;
let readScene: Scene;
const logged: string[] = [];

beforeAll(async () => {
  stage = await startStage();
  readScene = await stage.newScene();
  // A job that crashes on what a procedure accepted shows only in the log.
  vi.spyOn(stage.site.services.log, 'error').mockImplementation((details: unknown) => {
    const { error } = Object(details) as { error?: Error };
    logged.push(String(error?.cause ?? error).slice(0, 200));
  });
});
afterAll(() => stage.site.stop());

/** These go last, since they can stop the site from serving the others. */
const siteWide = [
  'billingAdmin.setPrice',
  'billingAdmin.setPlan',
  'rewards.setStandard',
  'admin.setCaps',
  'accounts.changeAllowList',
];
const paths = [...rows.keys()]
  .filter((path) => procedures.get(path)!.inputs.length > 0)
  .sort((one, other) => siteWide.indexOf(one) - siteWide.indexOf(other));

/** Wherever a schema lets one of these through, it is sent. The others are sampled. */
const alwaysSent: unknown[] = ['가\0나', '가\udc00나', 2 ** 31, 1e308];

/** A schema may refuse with a named error. Any other error fails the test. */
function passes(schema: z.ZodType, input: unknown) {
  try {
    return schema.safeParse(input).success;
  } catch (error) {
    if (error instanceof AppError) return false;
    throw error;
  }
}

test.for(paths)('%s survives any value in any field', { timeout }, async (path) => {
  const row = rows.get(path)!;
  const { type, inputs } = procedures.get(path)!;
  const schema = inputs[0]!;
  const caller = row[0].allowed.includes('owner') ? 'owner' : 'admin';
  let scene = type === 'mutation' ? await stage.newScene() : readScene;
  let isSpent = false;

  async function send(mutation: Mutation) {
    const input = mutation.apply(await inputOf(row, scene));
    const { failure } = await call(stage.browserOf(caller, scene).api, path, input);
    await stage.site.idle();
    // An earlier call may have used up what the input names, and this one would then go no further.
    if (isSpent && failure && failure.code !== 'server.invalidInput' && !siteWide.includes(path)) {
      expect.soft(failure.status, mutation.label).toBeLessThan(500);
      [scene, isSpent] = [await stage.newScene(), false];
      return send(mutation);
    }
    isSpent ||= !failure && type === 'mutation';
    expect
      .soft({ isOurFault: (failure?.status ?? 200) >= 500, logged: logged.splice(0) }, mutation.label)
      .toEqual({ isOurFault: false, logged: [] });
  }

  // The schema meets every mutation. Those that it lets through are the ones that can reach the database.
  const valid = await inputOf(row, scene);
  const mutations = mutationsOf(valid, shapeOf(schema, 'input'));
  const accepted = new Set(mutations.filter(({ apply }) => passes(schema, apply(valid))));
  const rejected = mutations.filter((mutation) => !accepted.has(mutation));
  const worst = [...accepted].filter(({ value }) => alwaysSent.includes(value));
  for (const mutation of new Set([...someOf(rejected, 1, path), ...someOf([...accepted], 3, path), ...worst]))
    await send(mutation);
});

test('the books still balance', async () => {
  expect(await stage.site.audit()).toEqual([]);
});
