import { lazy, useEffect, useState, type ComponentType, type ElementType, type ReactElement } from 'react';
import { isOffline } from '#app/lib/connection.ts';
import { loadTexts } from '#app/lib/i18n.ts';
import { useTranslation } from '#app/lib/texts.ts';
import type { Namespace } from '#app/locales/resources.ts';
import { toast } from './toast.ts';

interface Part<Props> {
  default: ComponentType<Props>;
}

/** The server draws a page in one go, so it loads every part beforehand. */
export const serverParts: Promise<unknown>[] = [];

/**
 * A component whose code and texts are fetched when it is first shown. Unlike with `lazy` alone, a failed download
 * leaves the page as it is: it is told, `onClose` is called, and its next showing tries again.
 */
export function onDemand<Props extends object>(
  load: () => Promise<Part<Props>>,
  texts: Namespace[] = [],
): ComponentType<Props & { onClose?: () => void }> {
  const parts = new Map<string, ElementType>();
  let onServer: ElementType | undefined;
  if (import.meta.env.SSR) serverParts.push(load().then((part) => (onServer = part.default)));

  async function download(locale: string): Promise<Part<Props>> {
    // Not even tried, since a browser remembers a failed import until the page is loaded again.
    if (isOffline()) return { default: Unavailable };
    try {
      return (await Promise.all([load(), loadTexts(locale, texts)]))[0];
    } catch {
      return { default: Unavailable };
    }
  }

  function Unavailable(props: Props): null {
    const { t } = useTranslation('common');
    const [{ onClose }] = useState<{ onClose?: () => void }>(props);
    useEffect(() => {
      parts.clear();
      toast.error(t(isOffline() ? 'ui.offline' : 'ui.reloadNeeded'));
      onClose?.();
    }, [onClose, t]);
    return null;
  }

  return function OnDemand(props: Props): ReactElement {
    const { locale } = useTranslation();
    const [Shown] = useState<ElementType>(() => {
      const part = onServer ?? parts.get(locale) ?? lazy<ComponentType<Props>>(() => download(locale));
      parts.set(locale, part);
      return part;
    });
    return <Shown {...props} />;
  };
}
