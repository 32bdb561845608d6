import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { textsFolder, writeTexts } from './build-texts.js';
import { root, run } from './run.js';

/** @type {{ dependencies: Record<string, string> }} */
const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
// These are hundreds of small files each, and loading them one by one slows every start.
const bundled = ['drizzle-orm', 'zod', 'lucia', '@lucia-auth/adapter-drizzle', 'es-hangul', '@trpc/server'];

rmSync(join(root, 'build'), { recursive: true, force: true });
run('npx remix vite:build', { NODE_ENV: 'production', VITE_TEXTS_FOLDER: textsFolder });
writeTexts();

await build({
  absWorkingDir: root,
  entryPoints: { cli: 'server/cli/main.ts', client: 'client/index.ts', worker: 'server/formats/worker.ts' },
  outdir: 'build/node',
  bundle: true,
  splitting: true,
  external: Object.keys(dependencies).filter((name) => !bundled.includes(name)),
  platform: 'node',
  target: 'node20',
  format: 'esm',
  charset: 'utf8',
  sourcemap: true,
});
