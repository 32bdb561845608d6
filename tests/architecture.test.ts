import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '#server/platform/paths.ts';

const groups: string[] = JSON.parse(readFileSync(packagePath('groups.json'), 'utf8'));
const layers = ['server/features', 'app/features', 'domain', 'db/schema'];

function sourcesIn(layer: string) {
  return readdirSync(packagePath(layer), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\/.*\.tsx?$/.test(file))
    .map((file) => ({
      file,
      group: file.split('/')[0]!,
      text: readFileSync(packagePath(layer, file), 'utf8'),
    }));
}

test.each(layers)('the folders of %s are groups', (layer) => {
  expect(groups).toEqual(expect.arrayContaining([...new Set(sourcesIn(layer).map(({ group }) => group))]));
});

// ESLint reads an import's text, so it cannot tell where a relative path ends.
test.each(layers.slice(0, 3))('in %s, no group uses one that comes after it', (layer) => {
  const uses = sourcesIn(layer).flatMap(({ file, group, text }) =>
    [...text.matchAll(/(?:from |import\()'([#.][^']+)'/g)].map(([, path]) => {
      const target = path![0] === '#' ? path!.replace(`#${layer}/`, '') : join(dirname(file), path!);
      return {
        file,
        path: path!,
        distance: groups.indexOf(target.split('/')[0]!) - groups.indexOf(group),
        target,
      };
    }),
  );
  expect(uses.filter(({ distance }) => distance > 0)).toEqual([]);
  const pastIndex = uses.filter(({ path, distance }) => path[0] === '.' && distance !== 0);
  if (layer === 'server/features') expect(pastIndex).toEqual([]);
  expect(uses.some(({ distance }) => distance === 0)).toBe(true);
});

test('each table is written only by the group whose schema holds it', () => {
  const owners = new Map(
    sourcesIn('db/schema').flatMap(({ group, text }) =>
      [...text.matchAll(/const (\w+) = pgTable\(\s*'(\w+)'/g)].flatMap(([, variable, name]) => [
        [variable!, group] as const,
        [name!, group] as const,
      ]),
    ),
  );
  const write = /\.(?:insert|update|delete)\((\w+)\)|(?:insert into|update|delete from) (?:\$\{)?(\w+)/g;
  const writes = sourcesIn('server/features').flatMap(({ file, group, text }) =>
    [...text.matchAll(write)].map(([, built, raw]) => ({ file, group, table: (built ?? raw)! })),
  );
  expect(writes).toContainEqual(expect.objectContaining({ group: 'accounts', table: 'users' }));
  expect(writes.filter(({ group, table }) => (owners.get(table) ?? group) !== group)).toEqual([]);
});
