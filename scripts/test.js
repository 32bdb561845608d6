import { installAndBuild } from './prepare.js';
import { run, runTogether } from './run.js';

installAndBuild();
const { requireChromium } = await import('./chromium.js');
requireChromium();

await runTogether(['npm run lint', 'npm run typecheck']);
run('npm run test:server');
run('npm run test:browser');
