import type { Server } from 'node:http';
import type { ServerBuild } from '@remix-run/node';
import { createServer } from 'vite';
import { serve } from './cli/serve.ts';
import type { Frontend } from './http/frontend.ts';

async function loadViteFrontend(server: Server): Promise<Frontend> {
  const vite = await createServer({ server: { middlewareMode: true, hmr: { server } } });
  const build = (): Promise<ServerBuild> =>
    vite.ssrLoadModule('virtual:remix/server-build') as Promise<ServerBuild>;
  return { mode: 'development', assets: vite.middlewares, build };
}

await serve({ jobs: true }, loadViteFrontend);
