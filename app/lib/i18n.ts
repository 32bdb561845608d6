import type { ResourceKey } from 'i18next';
import { useHandles } from './handle.ts';
import { i18n } from './texts.ts';

// The build names the folder. In development, Vite serves the sources.
const folder = (import.meta.env.VITE_TEXTS_FOLDER as string | undefined) ?? '/app/locales';
const downloads = new Map<string, Promise<void>>();

export function textsUrl(locale: string, namespace: string): string {
  return `${folder}/${locale}/${namespace}.json`;
}

async function download(locale: string, namespace: string): Promise<void> {
  const response = await fetch(textsUrl(locale, namespace));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  i18n.addResourceBundle(locale, namespace, (await response.json()) as ResourceKey);
}

export async function loadTexts(locale: string, namespaces: readonly string[]): Promise<void> {
  await Promise.all(
    namespaces.map((namespace) => {
      const key = `${locale}/${namespace}`;
      const pending = downloads.get(key) ?? download(locale, namespace);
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
 * Suspends until the matched routes' texts are here, and returns their namespaces.
 * Remix navigates in a transition, so the previous page stays on screen meanwhile.
 */
export function useRouteTexts(locale: string): string[] {
  const namespaces = [...new Set(useHandles().flatMap((handle) => handle.i18n ?? []))];
  const missing = namespaces.filter((namespace) => !i18n.hasResourceBundle(locale, namespace));
  if (missing.length > 0) throw loadTexts(locale, missing).catch(reloadPage);
  return namespaces;
}
