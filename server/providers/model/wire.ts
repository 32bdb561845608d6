import { setTimeout as delay } from 'node:timers/promises';
import type { Listener } from './transport.ts';

type Fetch = typeof fetch;

const protocolHeaders = /^(accept|content-type|user-agent|anthropic-version)$/;

/** No option stops an SDK from taking headers from the environment, and they can even replace the key. */
export function fetchWithKey(apiKey: string | undefined): Fetch {
  return (url, init) => {
    const headers = [...new Headers(init?.headers)].filter(([name]) => protocolHeaders.test(name));
    if (apiKey) headers.push(['authorization', `Bearer ${apiKey}`]);
    return fetch(url, { ...init, headers });
  };
}

/** Up to this many streams, each token is passed on as it comes. */
const fewStreams = 16;
const pauseMsForEachStream = 3;
const longestPauseMs = 1000;
let streams = 0;

/**
 * Watches the bytes that an SDK parses, since it hides the pings which show that a silent model is still thinking.
 * `read` gives its SDK the `fetch`, and hands over the text that it finds. The listener gets one piece for each read.
 *
 * Passing a piece of text on to a reader costs far more than receiving it. So the more streams the process has, the
 * longer each lets its tokens gather between reads: up to a second. The first token never waits.
 */
export async function watchStream<Result>(
  apiKey: string | undefined,
  listener: Listener,
  read: (fetch: Fetch, onText: (text: string) => void) => Promise<Result>,
): Promise<Result> {
  let gathered = '';
  let hasBegun = false;

  function passOn(): void {
    const text = gathered;
    gathered = '';
    hasBegun ||= text !== '';
    listener.text(text);
  }

  const watched: Fetch = async (url, init) => {
    const response = await fetchWithKey(apiKey)(url, init);
    if (!response.ok || !response.body) return response;
    listener.alive();
    const source = response.body.getReader();
    const body = new ReadableStream<Uint8Array>(
      {
        // With no queue, this runs only once the SDK has handed over all of the last read.
        async pull(controller) {
          passOn();
          if (hasBegun && streams > fewStreams)
            await delay(Math.min(pauseMsForEachStream * streams, longestPauseMs));
          const { done, value } = await source.read();
          listener.alive();
          if (done) controller.close();
          else controller.enqueue(value);
        },
        cancel: (reason) => source.cancel(reason),
      },
      { highWaterMark: 0 },
    );
    return new Response(body, response);
  };

  streams++;
  try {
    return await read(watched, (text) => void (gathered += text));
  } finally {
    streams--;
    passOn();
  }
}
