import { installAndBuild } from './prepare.js';
import { run } from './run.js';

installAndBuild();
const { requireChromium } = await import('./chromium.js');
requireChromium();

for (const script of ['lint', 'typecheck', 'test:server', 'test:browser']) run(`npm run ${script}`);
