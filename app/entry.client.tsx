import { RemixBrowser } from '@remix-run/react';
import { startTransition, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import type { Locale } from '#domain/locale.ts';
import { watchConnection } from './lib/connection.ts';
import { noteEarlyText } from './lib/early-text.ts';
import { loadTexts } from './lib/i18n.ts';
import { keepPageWhenOffline } from './lib/resilient-fetch.ts';
import { revealFocusInRows } from './lib/reveal-focus.ts';
import { leaveOnSignOut } from './lib/sign-out.ts';
import { LocaleContext, textsIn } from './lib/texts.ts';
import workerUrl from './service-worker.ts?worker&url';

const addressOf = ({ pathname, search }: URL | Location): string => pathname + search;

/** After a reload, Back changes only the address. Until the router is there, nothing would load the page for it. */
function reloadIfMoved(): boolean {
  const served = performance.getEntriesByType('navigation')[0]?.name ?? location.href;
  const moved =
    !document.documentElement.dataset.hydrated && addressOf(new URL(served)) !== addressOf(location);
  if (moved) location.reload();
  return moved;
}

async function hydrate(): Promise<void> {
  const html = document.documentElement;
  const locale = html.lang as Locale;
  await loadTexts(locale, html.dataset.texts?.split(' ') ?? []);
  if (reloadIfMoved()) return;
  window.addEventListener('popstate', reloadIfMoved);
  keepPageWhenOffline(() => textsIn(html.lang as Locale, 'common').t('ui.offline'));
  watchConnection();
  noteEarlyText();
  revealFocusInRows();

  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <LocaleContext.Provider value={locale}>
          <RemixBrowser />
        </LocaleContext.Provider>
      </StrictMode>,
    );
  });
}

leaveOnSignOut();
void hydrate().then(async () => {
  // Only a secure page has service workers, and the site works without one.
  if (import.meta.env.PROD && 'serviceWorker' in navigator)
    await navigator.serviceWorker
      .register(`${workerUrl}?lang=${document.documentElement.lang}`, { scope: '/' })
      .catch(() => undefined);
});
