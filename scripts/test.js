import { installAndBuild } from './prepare.js';
import { run, runTogether } from './run.js';

installAndBuild();
const { requireChromium } = await import('./chromium.js');
requireChromium();

// Lint and the type check would otherwise both write them at once.
run('npm run -s declarations');
await runTogether(['npm run lint', 'npm run typecheck && npm run test:server']);
run('npm run test:browser');
