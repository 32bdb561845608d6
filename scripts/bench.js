import { installAndBuild } from './prepare.js';
import { run } from './run.js';

installAndBuild();
run(
  `npx tsx bench/main.ts ${process.argv
    .slice(2)
    .map((argument) => JSON.stringify(argument))
    .join(' ')}`,
);
