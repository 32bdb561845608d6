import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root, run } from './run.js';

rmSync(join(root, 'build'), { recursive: true, force: true });
run('npx remix vite:build', { NODE_ENV: 'production' });

await build({
  absWorkingDir: root,
  entryPoints: { cli: 'server/cli/main.ts', client: 'client/index.ts' },
  outdir: 'build/node',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
  format: 'esm',
  charset: 'utf8',
  sourcemap: true,
});
