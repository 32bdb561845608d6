import { fieldsOf } from '#domain/base/drafts.ts';
import type { Rejection } from './action.server.ts';

const retryDelaysMs = [500, 1000, 2000];
const slowestRetryMs = 4000;

function isDataRequest(input: RequestInfo | URL): boolean {
  return typeof input === 'string' && new URL(input, location.href).searchParams.has('_data');
}

/** Remix marks its own answers. Any other error comes from a proxy, or from a check in front of the pages. */
function isFromRemix(response: Response): boolean {
  return response.ok || [...response.headers.keys()].some((name) => name.startsWith('x-remix-'));
}

async function asRejection(
  response: Response | undefined,
  body: unknown,
  offlineMessage: string,
): Promise<Response> {
  const isOurs = response?.headers.get('Content-Type')?.startsWith('text/plain');
  const message = response && isOurs ? await response.text() : offlineMessage;
  const sent = body instanceof FormData || body instanceof URLSearchParams ? [...body] : [];
  const values = fieldsOf(sent);
  const status = response?.status ?? 503;
  const rejection: Rejection = {
    failure: { code: 'server.unreachable', message, status, fields: {} },
    values,
  };
  return new Response(JSON.stringify(rejection), {
    status,
    headers: { 'Content-Type': 'application/json', 'X-Remix-Response': 'yes' },
  });
}

/**
 * Remix replaces the page with its error screen when a request fails, and with it goes whatever was typed.
 * Instead, a read waits for the connection to return, and a write comes back as an ordinary rejection.
 */
export function keepPageWhenOffline(offlineMessage: () => string): void {
  const plainFetch = window.fetch.bind(window);
  window.fetch = async (input, init) => {
    if (!isDataRequest(input)) return plainFetch(input, init);
    for (let attempt = 0; ; attempt++) {
      const response = await plainFetch(input, init).catch(() => undefined);
      init?.signal?.throwIfAborted();
      if (response && isFromRemix(response)) return response;
      if ((init?.method ?? 'GET').toUpperCase() !== 'GET')
        return asRejection(response, init?.body, offlineMessage());
      if (response && response.status < 500) return response;
      await new Promise((resolve) => setTimeout(resolve, retryDelaysMs[attempt] ?? slowestRetryMs));
    }
  };
}
