import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '#server/platform/paths.ts';

const root = packagePath('server/features');

function usedBy(feature: string) {
  const files = readdirSync(join(root, feature), { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.ts'),
  );
  const source = files.map((file) => readFileSync(join(root, feature, file), 'utf8')).join('\n');
  return new Set([...source.matchAll(/'#server\/features\/([^/]+)\//g)].map(([, name]) => name!));
}

// ESLint checks each import alone. A cycle only shows in all of them together.
test('features depend on each other without cycles', () => {
  const uses = new Map(readdirSync(root).map((feature) => [feature, usedBy(feature)]));
  expect(uses.get('chat')).toContain('wallet');
  for (let removed = true; removed;) {
    const leaves = [...uses].filter(([, used]) => ![...used].some((name) => uses.has(name)));
    for (const [name] of leaves) uses.delete(name);
    removed = leaves.length > 0;
  }
  expect([...uses.keys()]).toEqual([]);
});
