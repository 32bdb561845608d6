#!/usr/bin/env node
import { existsSync } from 'node:fs';

// React and Express choose their fast builds by this, as they load.
process.env.NODE_ENV ??= 'production';

const cli = new URL('../build/node/cli.js', import.meta.url);
if (existsSync(cli)) {
  await import(cli.href);
} else {
  console.error('Inyeon has not been built yet. Run `npm start` or `npm run build` first.');
  process.exitCode = 1;
}
