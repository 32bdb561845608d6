import { useLocation } from '@remix-run/react';
import { useEffect, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { loadTexts } from '#app/lib/i18n.ts';
import { useStore } from '#app/ui/store.ts';
import { toast } from '#app/ui/toast.ts';
import { shopRequest } from './open-shop.ts';
import type { ShopDialog } from './shop-dialog.tsx';

const close = (): void => shopRequest.update(() => null);

/** Fetches the shop's code when it is first asked for, and shows it outside any form that is being filled in. */
export function ShopHost(): ReactElement | null {
  const { t, i18n } = useTranslation('common');
  const { language } = i18n;
  const { pathname } = useLocation();
  const type = useStore(shopRequest);
  const [loaded, setLoaded] = useState<{ language: string; Dialog: typeof ShopDialog }>();

  useEffect(() => close, [pathname]);

  // Not React.lazy: a failed download would replace the page, and what was typed with it.
  useEffect(() => {
    if (!type) return;
    Promise.all([import('./shop-dialog.tsx'), loadTexts(i18n, language, ['shop', 'wallet'])]).then(
      ([{ ShopDialog: Dialog }]) => setLoaded({ language, Dialog }),
      () => {
        toast.error(t('ui.offline'));
        close();
      },
    );
  }, [type, i18n, language, t]);

  if (!type || loaded?.language !== language) return null;
  return createPortal(<loaded.Dialog type={type} onClose={close} />, document.body);
}
