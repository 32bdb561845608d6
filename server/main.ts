import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { issueSetupLink } from './features/accounts/index.ts';
import { createApp } from './http/app.ts';
import type { Frontend } from './http/frontend.ts';
import type { Config } from './platform/config.ts';
import { OperatorError } from './platform/errors.ts';
import { startServices, type RunningServices } from './services.ts';

export interface RunningServer {
  services: RunningServices;
  /** Where it listens. */
  url: string;
  /** The one-time link that makes the first admin, while there is none. */
  setupUrl: string | undefined;
  stop(graceMs?: number): Promise<void>;
}

async function listen(server: Server, { host, port }: Config): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new OperatorError(
      `Cannot listen on ${host}:${port} (${code ?? 'unknown'}). Set another PORT or HOST.`,
    );
  }
  return `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

export async function startServer(
  config: Config,
  loadFrontend: (server: Server) => Promise<Frontend>,
  now?: () => Date,
): Promise<RunningServer> {
  // Longer than a proxy's usual 60 s, so that the proxy is the one to close an idle connection.
  const server = createServer({ keepAliveTimeout: 65_000 });
  const frontend = await loadFrontend(server);
  const services = await startServices(config, now);

  async function stop(graceMs?: number): Promise<void> {
    server.close();
    await services.drain(graceMs);
    server.closeAllConnections();
    await services.close();
  }

  try {
    server.on('request', createApp(services, frontend));
    const setupPath = await issueSetupLink(services);
    const url = await listen(server, config);
    services.address.origin = config.publicUrl ?? url;
    return { services, url, setupUrl: setupPath && services.address.origin + setupPath, stop };
  } catch (error) {
    await stop(0);
    throw error;
  }
}
