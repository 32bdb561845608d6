import { Links, Meta, Scripts, ScrollRestoration } from '@remix-run/react';
import { useContext, type ReactElement, type ReactNode } from 'react';
import { restoreEarlyText } from '#app/lib/early-text.ts';
import { useRouteTexts } from '#app/lib/i18n.ts';
import { NonceContext } from '#app/lib/nonce.ts';
import { useOptionalRootData } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import sansStyles from '#app/styles/sans.css?url';
import serifStyles from '#app/styles/serif.css?url';
import { Toaster } from '#app/ui/toaster.tsx';
import { useHydrated } from '#app/ui/use-hydrated.ts';

export function Document({ children }: { children: ReactNode }): ReactElement {
  const { t, i18n } = useTranslation('common');
  const data = useOptionalRootData();
  const nonce = useContext(NonceContext);
  const hydrated = useHydrated();
  const locale = data?.locale ?? i18n.language;
  const textFiles = useRouteTexts(locale);

  return (
    <html lang={locale} data-theme={data?.theme} data-hydrated={hydrated || undefined}>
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
          textFiles.map((href) => (
            <link key={href} rel="preload" as="fetch" crossOrigin="anonymous" href={href} />
          ))}
      </head>
      <body ref={restoreEarlyText}>
        {children}
        <Toaster flashes={data?.flashes} />
        <ScrollRestoration nonce={nonce} />
        <Scripts nonce={nonce} />
        <link rel="stylesheet" href={serifStyles} />
      </body>
    </html>
  );
}
