import { useLocation } from '@remix-run/react';
import { Suspense, useEffect, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { onDemand } from '#app/ui/on-demand.tsx';
import { useStore } from '#app/ui/store.ts';
import { shopRequest } from './open-shop.ts';

const ShopDialog = onDemand(() => import('./shop-dialog.tsx'), ['shop', 'wallet']);
const close = (): void => shopRequest.update(() => null);

/** Shows the shop outside any form that is being filled in. */
export function ShopHost(): ReactElement | null {
  const { pathname } = useLocation();
  const type = useStore(shopRequest);
  useEffect(() => close, [pathname]);
  if (!type) return null;
  return createPortal(
    <Suspense>
      <ShopDialog type={type} onClose={close} />
    </Suspense>,
    document.body,
  );
}
