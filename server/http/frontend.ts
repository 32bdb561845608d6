import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { ServerBuild } from '@remix-run/node';
import express, { type RequestHandler } from 'express';
import { OperatorError } from '#server/platform/errors.ts';
import { packagePath } from '#server/platform/paths.ts';

/** The pages and their assets, either built or served by Vite. */
export interface Frontend {
  mode: 'production' | 'development';
  assets: RequestHandler;
  build: ServerBuild | (() => Promise<ServerBuild>);
}

export async function loadBuiltFrontend(): Promise<Frontend> {
  const entry = packagePath('build/server/index.js');
  if (!existsSync(entry))
    throw new OperatorError('The pages have not been built. Run `npm start` or `npm run build`.');
  const assets = express
    .Router()
    .use(
      '/assets',
      express.static(packagePath('build/client/assets'), {
        immutable: true,
        maxAge: '1y',
        // The service worker is built among the assets, and serves the whole site.
        setHeaders: (res) => res.setHeader('Service-Worker-Allowed', '/'),
      }),
    )
    // Only an address with a file's ending, or every page would be looked for on disk first.
    .get(
      /\.\w+$/,
      express.static(packagePath('build/client'), { maxAge: '1h', index: false, redirect: false }),
    );
  return { mode: 'production', assets, build: (await import(pathToFileURL(entry).href)) as ServerBuild };
}
