import type { Server } from 'node:http';
import { second } from '#domain/time.ts';
import { issueSetupLink } from './features/accounts/index.ts';
import { createApp } from './http/app.ts';
import type { Frontend } from './http/frontend.ts';
import { createListener } from './http/listener.ts';
import type { Config } from './platform/config.ts';
import { startServices, type RunningServices } from './services.ts';

export interface RunningServer {
  services: RunningServices;
  /** Where it listens. */
  url: string;
  /** The one-time link that makes the first admin, while there is none. */
  setupUrl: string | undefined;
  stop(graceMs?: number): Promise<void>;
}

export async function startServer(
  config: Config,
  loadFrontend: (server: Server) => Promise<Frontend>,
  now?: () => Date,
): Promise<RunningServer> {
  const listener = createListener();
  const frontend = await loadFrontend(listener.server);
  const services = await startServices(config, now);

  async function stop(graceMs = config.stopGraceMs): Promise<void> {
    await services.drain(graceMs, listener.finish(graceMs));
    // A request that was cut short still has its reservation to release, and its failure to report.
    await listener.finish(Math.min(graceMs, second));
    listener.server.closeAllConnections();
    await services.close();
  }

  try {
    listener.server.on('request', await createApp(services, frontend));
    const setupPath = await issueSetupLink(services);
    const url = await listener.listen(config.host, config.port);
    services.address.origin = config.publicUrl ?? url;
    return { services, url, setupUrl: setupPath && services.address.origin + setupPath, stop };
  } catch (error) {
    await stop(0);
    throw error;
  }
}
