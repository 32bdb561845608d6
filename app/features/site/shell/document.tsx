import { Links, Meta, Scripts } from '@remix-run/react';
import { useContext, type ReactElement, type ReactNode } from 'react';
import { restoreEarlyText } from '#app/lib/early-text.ts';
import { textsUrl, useRouteTexts } from '#app/lib/i18n.ts';
import { NonceContext } from '#app/lib/nonce.ts';
import { useOptionalRootData } from '#app/lib/root-data.ts';
import { SteadyScrollRestoration } from '#app/lib/scroll.tsx';
import { LocaleContext, useTranslation } from '#app/lib/texts.ts';
import sansStyles from '#app/styles/sans.css?url';
import serifStyles from '#app/styles/serif.css?url';
import { Toaster } from '#app/ui/toaster.tsx';
import { useHydrated } from '#app/ui/use-hydrated.ts';

export function Document({ children }: { children: ReactNode }): ReactElement {
  const { t, locale: firstLocale } = useTranslation('common');
  const data = useOptionalRootData();
  const nonce = useContext(NonceContext);
  const hydrated = useHydrated();
  const locale = data?.locale ?? firstLocale;
  const namespaces = useRouteTexts(locale);

  return (
    <html
      lang={locale}
      data-texts={namespaces.join(' ')}
      data-theme={data?.theme}
      data-hydrated={hydrated || undefined}
    >
      <head>
        <meta charSet="utf-8" />
        <meta
          name="viewport"
          content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content"
        />
        {data ? <Meta /> : <title>{t('brand.name')}</title>}
        <Links />
        <link rel="manifest" href={`/manifest.webmanifest?lang=${locale}`} />
        <link rel="stylesheet" href={sansStyles} media="not all and (pointer: coarse)" />
        {!hydrated &&
          namespaces.map((name) => (
            <link key={name} rel="preload" as="fetch" crossOrigin="anonymous" href={textsUrl(locale, name)} />
          ))}
      </head>
      <body ref={restoreEarlyText}>
        <LocaleContext.Provider value={locale}>
          {children}
          <Toaster flashes={data?.flashes} />
        </LocaleContext.Provider>
        <SteadyScrollRestoration nonce={nonce} />
        <Scripts nonce={nonce} />
        <link rel="stylesheet" href={serifStyles} />
      </body>
    </html>
  );
}
