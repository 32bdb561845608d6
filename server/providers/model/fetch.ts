// The `fetch` that the models' SDKs are given. Node's own reads each token from its socket the moment it arrives, which
// fills a process that has hundreds of streams. This one leaves them with the kernel until the body is read.
import { once } from 'node:events';
import { request as http, type IncomingMessage } from 'node:http';
import { request as https } from 'node:https';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { second } from '#domain/time.ts';

const protocolHeaders = /^(accept|content-type|user-agent|anthropic-version)$/;
const connectMs = 10 * second;
const mostRedirects = 5;

/** Each read gives all that has arrived since the last one. */
function bodyOf(message: IncomingMessage): ReadableStream<Uint8Array> {
  const arrived: Buffer[] = [];
  let wake = (): void => undefined;
  message.pause().on('data', (bytes: Buffer) => {
    arrived.push(bytes);
    wake();
  });
  message.on('error', () => wake()).on('close', () => wake());

  async function pull(body: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    if (!message.closed) {
      message.resume();
      await new Promise<void>((resolve) => (wake = resolve));
      // The socket is read between two turns of the event loop.
      await nextTurn();
      await nextTurn();
      message.pause();
    }
    if (arrived.length > 0) body.enqueue(Buffer.concat(arrived.splice(0)));
    else if (message.readableEnded) body.close();
    else body.error(message.errored);
  }
  return new ReadableStream({ pull, cancel: () => void message.destroy() }, { highWaterMark: 0 });
}

async function send(address: URL, init: RequestInit, apiKey: string | undefined): Promise<IncomingMessage> {
  const headers = [...new Headers(init.headers)].filter(([name]) => protocolHeaders.test(name));
  if (apiKey) headers.push(['authorization', `Bearer ${apiKey}`]);
  const options = {
    method: init.method,
    headers: Object.fromEntries(headers),
    signal: init.signal ?? undefined,
    timeout: connectMs,
    // So that a paused answer stops its socket at once.
    highWaterMark: 1,
  };
  const sent = (address.protocol === 'https:' ? https : http)(address, options);
  sent.on('timeout', () => sent.writableFinished || sent.destroy(new Error('The request could not be sent')));
  // A later failure reaches the reader through the body.
  sent.on('error', () => undefined).end(init.body);
  return ((await once(sent, 'response')) as [IncomingMessage])[0];
}

/** No option stops an SDK from taking headers from the environment, and they can even replace the key. */
export function fetchWithKey(apiKey: string | undefined): typeof fetch {
  return async (url, init = {}) => {
    const first = new URL(url instanceof Request ? url.url : url);
    let address = first;
    for (let redirects = 0; ; redirects++) {
      const message = await send(address, init, address.origin === first.origin ? apiKey : undefined);
      const { statusCode: status, headers } = message;
      if ((status !== 307 && status !== 308) || !headers.location || redirects === mostRedirects)
        return new Response(bodyOf(message), {
          status,
          headers: Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]),
        });
      message.destroy();
      address = new URL(headers.location, address);
    }
  };
}
