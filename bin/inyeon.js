#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';

// React and Express choose their fast builds by this, as they load.
process.env.NODE_ENV ??= 'production';

// By default V8 lets garbage grow to several times the live heap, as it does during a long export.
setFlagsFromString('--heap-growing-percent=30');

const cli = new URL('../build/node/cli.js', import.meta.url);
if (existsSync(cli)) {
  await import(cli.href);
} else {
  console.error('Inyeon has not been built yet. Run `npm start` or `npm run build` first.');
  process.exitCode = 1;
}
