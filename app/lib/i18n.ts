import type { i18n, ResourceKey } from 'i18next';
import { useChangeLanguage } from 'remix-i18next/react';
import { useHandles } from './handle.ts';
import { useTranslation } from './texts.ts';

// The build names the folder. In development, Vite serves the sources.
const folder = (import.meta.env.VITE_TEXTS_FOLDER as string | undefined) ?? '/app/locales';
const downloads = new Map<string, Promise<void>>();

function textsUrl(locale: string, namespace: string): string {
  return `${folder}/${locale}/${namespace}.json`;
}

async function download(instance: i18n, locale: string, namespace: string): Promise<void> {
  const response = await fetch(textsUrl(locale, namespace));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  instance.addResourceBundle(locale, namespace, (await response.json()) as ResourceKey);
}

export async function loadTexts(
  instance: i18n,
  locale: string,
  namespaces: readonly string[],
): Promise<void> {
  await Promise.all(
    namespaces.map((namespace) => {
      const key = `${locale}/${namespace}`;
      const pending = downloads.get(key) ?? download(instance, locale, namespace);
      downloads.set(key, pending);
      pending.catch(() => downloads.delete(key));
      return pending;
    }),
  );
}

/** A file that fails to load has usually been replaced by a new release, which a reload picks up. */
function reloadPage(): Promise<never> {
  window.location.reload();
  return new Promise(() => undefined);
}

/**
 * Suspends until the matched routes' texts are here, and returns their addresses.
 * Remix navigates in a transition, so the previous page stays on screen meanwhile.
 */
export function useRouteTexts(locale: string): string[] {
  const { i18n: instance } = useTranslation();
  const namespaces = [...new Set(useHandles().flatMap((handle) => handle.i18n ?? []))];
  useChangeLanguage(locale);

  const files = namespaces.map((namespace) => textsUrl(locale, namespace));
  const missing = namespaces.filter((namespace) => !instance.hasResourceBundle(locale, namespace));
  if (missing.length > 0) throw loadTexts(instance, locale, missing).catch(reloadPage);
  return files;
}
