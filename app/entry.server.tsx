import { Writable } from 'node:stream';
import type { AppLoadContext, EntryContext, HandleErrorFunction } from '@remix-run/node';
import { isRouteErrorResponse, RemixServer } from '@remix-run/react';
import { renderToPipeableStream } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { serverI18n } from './lib/i18n.server.ts';
import { NonceContext } from './lib/nonce.ts';
import styles from './styles/app.css?url';

const abortDelay = 10_000;

/** React 18 pads a chunk with NUL when a multi-byte character does not fit, which a browser shows as U+FFFD. */
function withoutPadding(chunk: Uint8Array): Uint8Array {
  return chunk.includes(0) ? chunk.filter((byte) => byte !== 0) : chunk;
}

/** Remix flushes the compressor after each chunk, so React's small ones would triple the size of a page. */
function inOnePiece(onWhole: (page: Buffer<ArrayBuffer>) => void): Writable {
  const chunks: Uint8Array[] = [];
  return new Writable({
    write(chunk: Uint8Array, _encoding, done) {
      chunks.push(withoutPadding(chunk));
      done();
    },
  }).once('finish', () => onWhole(Buffer.concat(chunks)));
}

/** Remix would print a bare stack. A visitor who left, or who asked for what is not there, is no fault of ours. */
export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (!request.signal.aborted && !(isRouteErrorResponse(error) && error.status < 500))
    context.logError(error);
};

export default function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  remixContext: EntryContext,
  { locale, cspNonce, logError }: AppLoadContext,
): Promise<Response> {
  headers.set('Content-Type', 'text/html; charset=utf-8');
  headers.set('Content-Language', locale);
  // The one file that holds up the first paint is asked for before the page is parsed.
  headers.append('Link', `<${styles}>; rel=preload; as=style`);

  return new Promise((resolve, reject) => {
    const { pipe, abort } = renderToPipeableStream(
      <NonceContext.Provider value={cspNonce}>
        <I18nextProvider i18n={serverI18n[locale]}>
          <RemixServer context={remixContext} url={request.url} abortDelay={abortDelay} nonce={cspNonce} />
        </I18nextProvider>
      </NonceContext.Provider>,
      {
        nonce: cspNonce,
        onShellError: reject,
        onError: logError,
        // Whole pages only: what streams in later needs a script to put it in place.
        onAllReady() {
          clearTimeout(timer);
          pipe(inOnePiece((page) => resolve(new Response(page, { status, headers }))).once('error', reject));
        },
      },
    );
    const timer = setTimeout(abort, abortDelay).unref();
  });
}
