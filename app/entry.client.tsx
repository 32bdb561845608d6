import { RemixBrowser } from '@remix-run/react';
import { createInstance } from 'i18next';
import { startTransition, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { I18nextProvider, initReactI18next } from 'react-i18next';
import { getInitialNamespaces } from 'remix-i18next/client';
import { addFormatters, i18nOptions } from '#domain/i18n.ts';
import { watchConnection } from './lib/connection.ts';
import { noteEarlyText } from './lib/early-text.ts';
import { loadTexts } from './lib/i18n.ts';
import { keepPageWhenOffline } from './lib/resilient-fetch.ts';
import { leaveOnSignOut } from './lib/sign-out.ts';
import workerUrl from './service-worker.ts?worker&url';

async function hydrate(): Promise<void> {
  const locale = document.documentElement.lang;
  const i18n = createInstance().use(initReactI18next);
  await i18n.init({ ...i18nOptions, lng: locale, resources: {} });
  addFormatters(i18n);
  await loadTexts(i18n, locale, getInitialNamespaces());
  keepPageWhenOffline(() => i18n.t('ui.offline'));
  watchConnection();
  noteEarlyText();

  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <I18nextProvider i18n={i18n}>
          <RemixBrowser />
        </I18nextProvider>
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
