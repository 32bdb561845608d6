import type { AppLoadContext, EntryContext, HandleErrorFunction } from '@remix-run/node';
import { isRouteErrorResponse, RemixServer } from '@remix-run/react';
import type { ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import type { Locale } from '#domain/locale.ts';
import { addAllTexts } from './lib/i18n.server.ts';
import { NonceContext } from './lib/nonce.ts';
import { LocaleContext } from './lib/texts.ts';
import styles from './styles/app.css?url';
import { DrawContext } from './ui/drawn-once.tsx';
import { serverParts } from './ui/on-demand.tsx';

addAllTexts();

/** Remix would print a bare stack. A visitor who left, or who asked for what is not there, is no fault of ours. */
export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (!request.signal.aborted && !(isRouteErrorResponse(error) && error.status < 500))
    context.logError(error);
};

const drawn = new Map<string, string>();

function drawOnce(id: string, locale: Locale, part: ReactNode): string {
  const key = `${locale} ${id}`;
  const html =
    drawn.get(key) ?? renderToString(<LocaleContext.Provider value={locale}>{part}</LocaleContext.Provider>);
  // In development a part can be edited without this file being loaded again.
  if (import.meta.env.PROD) drawn.set(key, html);
  return html;
}

/** Whole pages only: what streams in later needs a script to put it in place. */
export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  remixContext: EntryContext,
  { locale, cspNonce }: AppLoadContext,
): Promise<Response> {
  headers.set('Content-Type', 'text/html; charset=utf-8');
  headers.set('Content-Language', locale);
  // The one file that holds up the first paint is asked for before the page is parsed.
  headers.append('Link', `<${styles}>; rel=preload; as=style`);

  await Promise.all(serverParts);
  const page = renderToString(
    <NonceContext.Provider value={cspNonce}>
      <LocaleContext.Provider value={locale}>
        <DrawContext.Provider value={drawOnce}>
          <RemixServer context={remixContext} url={request.url} nonce={cspNonce} />
        </DrawContext.Provider>
      </LocaleContext.Provider>
    </NonceContext.Provider>,
  );
  return new Response(Buffer.from(`<!DOCTYPE html>${page}`), { status, headers });
}
