// Runs inside the commit that is compared, where it seeds and serves a site with that commit's own code.
import { once } from 'node:events';
import { startPostgres } from '#tests/support/postgres.ts';
import { openSite, type Server } from './site.ts';
import { targetOf } from './target.ts';

const [{ folder, scale }] = (await once(process, 'message')) as [{ folder: string; scale: number }];
const postgres = await startPostgres(folder);
let server: Server | undefined;
try {
  const site = await openSite(postgres, folder, scale);
  server = await site.serve();
  process.send?.(await targetOf(site, server));
  await once(process, 'disconnect');
} finally {
  await server?.stop();
  await postgres.remove();
}
process.exit(0);
