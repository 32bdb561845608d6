import { afterAll, beforeAll, expect, test } from 'vitest';
import { checkRights, type Answer } from './check.ts';
import { call, procedures, type Outcome } from './procedures.ts';
import { startStage, type Caller, type Scene, type Stage } from './scene.ts';
import { inputOf, rows } from './table/index.ts';

let stage: Stage;
let readScene: Scene;
const writes = (path: string) => procedures.get(path)?.type === 'mutation' || rows.get(path)![0].onSelf;

beforeAll(async () => {
  stage = await startStage();
  readScene = await stage.newScene();
  // All of it first, so that every list has something of the owner's that it could leak.
  for (const [path, row] of rows) if (!writes(path)) await inputOf(row, readScene);
});
afterAll(() => stage.site.stop());

test('every procedure has a row, and every row a procedure', () => {
  expect([...rows.keys()].sort()).toEqual([...procedures.keys()].sort());
});

function verdictOf({ failure }: Outcome, caller: Caller, endsIn?: string): Answer['verdict'] {
  if (failure?.code === endsIn) return 'allowed';
  const refusals = caller === 'guest' ? [401, 404] : [403, 404];
  return failure && refusals.includes(failure.status) ? 'refused' : `failed: ${failure?.message}`;
}

test.each([...rows])('%s', (path, row) => {
  const [rule, , { endsIn } = {}] = row;
  return checkRights(stage, {
    rule,
    sharedScene: writes(path) ? undefined : readScene,
    async prepare(scene) {
      const input = await inputOf(row, scene);
      return async ({ api }, caller) => {
        const outcome = await call(api, path, input);
        return { verdict: verdictOf(outcome, caller, endsIn), text: JSON.stringify(outcome) };
      };
    },
  });
});
