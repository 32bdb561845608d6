import type { AppLoadContext } from '@remix-run/node';
import { failureOf } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { loginRedirect } from '#app/lib/session.server.ts';

/**
 * Toss sends the buyer back with a GET, so a loader must act on it. It always goes on to an address without Toss's
 * keys, which keeps them out of the history. Undefined for an ordinary visit.
 */
export async function onTossReturn(
  request: Request,
  { t }: AppLoadContext,
  finish: (search: URLSearchParams) => Promise<Response>,
): Promise<Response | undefined> {
  const { pathname, searchParams: search } = new URL(request.url);
  const code = search.get('code');
  // Toss's own message is not shown, since anyone could write one into a link.
  if (code !== null)
    return /^(PAY_PROCESS_CANCELED|USER_CANCEL)$/.test(code)
      ? redirectWithFlash(pathname, t('shop:toss.left'), 'info')
      : redirectWithFlash(pathname, t('shop:toss.failed'), 'error');
  if (!search.has('paymentKey') && !search.has('authKey')) return undefined;
  try {
    return await finish(search);
  } catch (error) {
    const { status, message } = failureOf(error);
    if (status === 401) return loginRedirect(request);
    return redirectWithFlash(status === 503 ? `${pathname}?checking` : pathname, message, 'error');
  }
}
