import type { i18n } from 'i18next';
import { lazy, useEffect, useState, type ComponentType, type ElementType, type ReactElement } from 'react';
import { isOffline } from '#app/lib/connection.ts';
import { loadTexts } from '#app/lib/i18n.ts';
import { useTranslation } from '#app/lib/texts.ts';
import type { Namespace } from '#app/locales/resources.ts';
import { toast } from './toast.ts';

interface Part<Props> {
  default: ComponentType<Props>;
}

/**
 * A component whose code and texts are fetched when it is first shown. Unlike with `lazy` alone, a failed download
 * leaves the page as it is: it is told, `onClose` is called, and its next showing tries again.
 */
export function onDemand<Props extends object>(
  load: () => Promise<Part<Props>>,
  texts: Namespace[] = [],
): ComponentType<Props & { onClose?: () => void }> {
  const parts = new Map<string, ElementType>();

  async function download(instance: i18n): Promise<Part<Props>> {
    // Not even tried, since a browser remembers a failed import until the page is loaded again.
    if (isOffline()) return { default: Unavailable };
    try {
      return (await Promise.all([load(), loadTexts(instance, instance.language, texts)]))[0];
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
    const { i18n: instance } = useTranslation();
    const [Shown] = useState<ElementType>(() => {
      const part = parts.get(instance.language) ?? lazy<ComponentType<Props>>(() => download(instance));
      parts.set(instance.language, part);
      return part;
    });
    return <Shown {...props} />;
  };
}
