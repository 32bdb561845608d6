import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Fake<Behaviour, Body> {
  /** The value for the provider's base URL setting. */
  url: string;
  /** The parsed body of every request for a reply or a picture, in order. */
  requests: Body[];
  /** The headers of those requests. */
  headers: IncomingHttpHeaders[];
  /** Each is used for one request, in order. A provider's retry is a request too. */
  queue(...behaviours: Behaviour[]): void;
  /** Used whenever nothing is queued; undefined restores the default. */
  always(behaviour: Behaviour | undefined): void;
  /** Forgets the requests, the queue and `always`. */
  reset(): void;
  close(): Promise<void>;
}

export function createScript<Behaviour, Body>() {
  const queued: Behaviour[] = [];
  const requests: Body[] = [];
  const headers: IncomingHttpHeaders[] = [];
  let standing: Behaviour | undefined;
  return {
    async record(request: IncomingMessage): Promise<Body> {
      const body = JSON.parse(await text(request)) as Body;
      requests.push(body);
      headers.push(request.headers);
      return body;
    },
    next(applies: (behaviour: Behaviour) => boolean = () => true): Behaviour | undefined {
      const index = queued.findIndex(applies);
      if (index >= 0) return queued.splice(index, 1)[0];
      return standing && applies(standing) ? standing : undefined;
    },
    controls: {
      requests,
      headers,
      queue: (...behaviours: Behaviour[]) => void queued.push(...behaviours),
      always: (behaviour: Behaviour | undefined) => void (standing = behaviour),
      reset: () => {
        queued.length = requests.length = headers.length = 0;
        standing = undefined;
      },
    },
  };
}

export function sendJson(
  response: ServerResponse,
  status: number,
  body: unknown,
  retryAfterSeconds = 0,
): void {
  response.writeHead(status, {
    'content-type': 'application/json',
    ...(status >= 429 && { 'retry-after': String(retryAfterSeconds) }),
  });
  response.end(JSON.stringify(body));
}

/** Drops the connection once everything written so far has been sent. */
export function cutConnection(response: ServerResponse): void {
  response.socket?.end();
}

export async function listen(handle: (request: IncomingMessage, response: ServerResponse) => Promise<void>) {
  const server = createServer((request, response) => {
    handle(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else
        sendJson(response, 400, {
          type: 'error',
          error: { type: 'invalid_request_error', message: String(error) },
        });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise<void>((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
