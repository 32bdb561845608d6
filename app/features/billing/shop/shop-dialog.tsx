import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { query } from '#app/lib/call.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Spinner } from '#app/ui/spinner.tsx';
import { toast } from '#app/ui/toast.ts';
import { CheckoutPanel } from './checkout-panel.tsx';
import type { ShelfType } from './open-shop.ts';
import { ShopForm } from './shop-form.tsx';
import type { Catalogue, Order, Till } from './types.ts';

type Contents = { catalogue: Catalogue; till: Till } | { error: string | undefined };

/** The whole purchase, over whatever page the user is on. */
export default function ShopDialog({
  type,
  onClose,
}: {
  type: ShelfType;
  onClose: () => void;
}): ReactElement {
  const { t } = useTranslation('shop');
  const [contents, setContents] = useState<Contents>();
  const [order, setOrder] = useState<Order>();

  const load = useCallback(() => {
    setContents(undefined);
    void Promise.all([query('shop.catalogue', undefined), query('shop.till', undefined)]).then(
      ([catalogue, till]) =>
        setContents(
          catalogue.data && till.data
            ? { catalogue: catalogue.data, till: till.data }
            : { error: (catalogue.failure ?? till.failure)?.message },
        ),
    );
  }, []);
  useEffect(load, [load]);

  function advance(next: Order): void {
    if (next.state === 'pending') {
      if (order) toast.info(t('errors.stillChecking'));
      return setOrder(next);
    }
    if (next.state === 'paid') {
      toast.success(t('checkout.paid'));
      return onClose();
    }
    if (next.refundCause) toast.error(t(`refundCauses.${next.refundCause}`), { duration: 10_000 });
    else toast.info(t('checkout.cancelled'));
    setOrder(undefined);
    load();
  }

  return (
    <Dialog
      title={t(order ? 'checkout.title' : type === 'special' ? 'special.title' : 'title')}
      onClose={onClose}
    >
      {!contents ? (
        <Spinner className="w-full py-24" />
      ) : 'error' in contents ? (
        <div className="grid gap-3">
          <Notice tone="danger">{contents.error ?? t('loadFailed')}</Notice>
          <Button onClick={load}>{t('retry')}</Button>
        </div>
      ) : order ? (
        <CheckoutPanel order={order} till={contents.till} onOrder={advance} />
      ) : (
        <ShopForm catalogue={contents.catalogue} shelf={{ type, currency: 'KRW' }} onOrder={advance} />
      )}
    </Dialog>
  );
}
