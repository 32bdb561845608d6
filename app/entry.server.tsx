import { Transform } from 'node:stream';
import { createReadableStreamFromReadable, type AppLoadContext, type EntryContext } from '@remix-run/node';
import { RemixServer } from '@remix-run/react';
import { renderToPipeableStream } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { serverI18n } from './lib/i18n.server.ts';
import { NonceContext } from './lib/nonce.ts';

const abortDelay = 10_000;

/** React 18 pads a chunk with NUL when a multi-byte character does not fit, which a browser shows as U+FFFD. */
function withoutNul(): Transform {
  return new Transform({
    transform: (chunk: Buffer, _encoding, done) =>
      done(null, chunk.includes(0) ? chunk.filter((byte) => byte !== 0) : chunk),
  });
}

export default function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  remixContext: EntryContext,
  { locale, cspNonce }: AppLoadContext,
): Promise<Response> {
  headers.set('Content-Type', 'text/html; charset=utf-8');
  headers.set('Content-Language', locale);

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
        // Whole pages only: what streams in later needs a script to put it in place.
        onAllReady() {
          const body = withoutNul().once('close', () => clearTimeout(timer));
          resolve(new Response(createReadableStreamFromReadable(body), { status, headers }));
          pipe(body);
        },
      },
    );
    const timer = setTimeout(abort, abortDelay).unref();
  });
}
