import { installAndBuild } from './prepare.js';

installAndBuild();
// In this process, so that a signal reaches the server and a warm start pays for Node once.
process.argv.splice(2, 0, 'serve');
await import('../bin/inyeon.js');
