// What makes the site installable. None of it depends on who asks, so the service worker may keep it.
import { Router, type Request } from 'express';
import { isLocale, negotiateLocale, type Locale } from '#domain/locale.ts';
import { translator } from '#server/platform/i18n.ts';

function localeOf(req: Request): Locale {
  const asked = new URL(req.originalUrl, 'http://site').searchParams.get('lang');
  return isLocale(asked) ? asked : negotiateLocale(req.headers['accept-language']);
}

function manifestIn(lang: Locale): object {
  const t = translator(lang);
  const icon = (size: number, purpose: string): object => ({
    src: `/icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  });
  return {
    id: '/',
    start_url: '/',
    lang,
    name: t('common:brand.name'),
    description: t('common:brand.tagline'),
    display: 'standalone',
    background_color: '#ffffff',
    theme_color: '#ffffff',
    icons: [icon(192, 'any'), icon(512, 'any'), icon(512, 'maskable')],
  };
}

/** It stands in for whichever page was asked for, so its empty link tries that page again. */
function offlinePageIn(lang: Locale): string {
  const t = translator(lang);
  return `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${t('server:offline.title')}</title>
<style>
  :root { color-scheme: light dark; font: 16px/1.6 system-ui, sans-serif; word-break: ${lang === 'ko' ? 'keep-all' : 'normal'} }
  main { display: grid; place-content: center; justify-items: center; min-height: 90dvh; padding: 0 24px; text-align: center }
  h1 { margin: 0; font-size: 22px }
  a { padding: 12px 28px; border-radius: 14px; background: #d92648; color: #fff; font-weight: 700; text-decoration: none }
</style>
<main>
  <h1>${t('server:offline.title')}</h1>
  <p>${t('server:offline.body')}</p>
  <a href="">${t('common:errorPage.retry')}</a>
</main>`;
}

export function installable(): Router {
  const headers = { 'Cache-Control': 'public, max-age=3600', Vary: 'Accept-Language' };
  return Router()
    .get(
      '/manifest.webmanifest',
      (req, res) =>
        void res
          .set(headers)
          .type('webmanifest')
          .json(manifestIn(localeOf(req))),
    )
    .get(
      '/offline',
      (req, res) =>
        void res
          .set(headers)
          .type('html')
          .send(offlinePageIn(localeOf(req))),
    );
}
