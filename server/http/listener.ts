import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { OperatorError } from '#server/platform/errors.ts';
import { isEventStream } from './request-log.ts';

export interface Listener {
  server: Server;
  /** Returns where it listens. */
  listen(host: string, port: number): Promise<string>;
  /** Takes no more connections, and waits this long at most for the answers being written. Event streams never end, and are not waited for. */
  finish(graceMs: number): Promise<void>;
}

export function createListener(): Listener {
  // Longer than a proxy's usual 60 s, so that the proxy is the one to close an idle connection.
  const server = createServer({ keepAliveTimeout: 65_000 });
  const open = new Set<ServerResponse>();
  server.on('request', (_req, res) => {
    open.add(res.once('close', () => open.delete(res)));
    if (!server.listening) res.setHeader('Connection', 'close');
  });

  return {
    server,
    async listen(host, port) {
      try {
        await once(server.listen(port, host), 'listening');
      } catch (error) {
        const { code = 'unknown' } = error as NodeJS.ErrnoException;
        throw new OperatorError(`Cannot listen on ${host}:${port} (${code}). Set another PORT or HOST.`);
      }
      return `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
    },
    async finish(graceMs) {
      if (server.listening) server.close();
      const until = performance.now() + graceMs;
      while (performance.now() < until && ![...open].every(isEventStream)) await delay(25);
    },
  };
}
