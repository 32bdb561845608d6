// One declaration file for the client, so that a script's compiler needs none of our settings.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { root, run } from './run.js';

const declarations = join(root, '.cache/declarations');
rmSync(declarations, { recursive: true, force: true });
run('npm run -s typecheck -- -p client');

const bundle = await rollup({
  input: join(declarations, 'client/index.d.ts'),
  external: (id) => id.endsWith('.json') || !/^[.#/]|^\w:/.test(id),
  plugins: [
    {
      name: 'own-declarations',
      resolveId: (id, importer = '') => {
        if (id.endsWith('.d.ts')) return id;
        const source = id.startsWith('#') ? join(declarations, id.slice(1)) : join(importer, '..', id);
        return source.replace(/(\.[jt]s)?$/, '.d.ts');
      },
    },
    dts(),
  ],
  treeshake: { moduleSideEffects: false },
});
await bundle.write({ file: join(root, 'build/types/index.d.ts') });
