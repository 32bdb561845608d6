// npm runs `prepare`, and not `prepack`, in the clone that it makes of a git dependency. It also runs it for
// `npm install` and `npx inyeon` in a checkout, which must not wait for a build.
import { realpathSync } from 'node:fs';
import { root, run } from './run.js';

const installingInto = process.env.npm_config_local_prefix ?? root;
if (realpathSync(installingInto) !== realpathSync(root)) run('npm run prepack');
