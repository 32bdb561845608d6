import { useLocation } from '@remix-run/react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useWallet } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { toast } from '#app/ui/toast.ts';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import type { Failure } from '#domain/failure.ts';
import { costsOf, isCovered, isCurrency, type Cost, type Currency, type Quote } from '#domain/money.ts';
import { shopLink } from '../shop/open-shop.ts';
import { useAssetName } from './use-asset-name.ts';

function Sums({ cost }: { cost: Cost }): ReactElement {
  const { t } = useTranslation('wallet');
  const format = useFormat();
  const asset = useAssetName()(cost.asset);
  return (
    <dl className="grid grid-cols-[1fr_auto] gap-y-2.5 rounded-card bg-fill p-4 text-text-2 [&>dd]:pl-4 [&>dd]:text-right [&>dd]:text-text">
      <dt>{t('price.have', { asset })}</dt>
      <dd>{format.number(cost.balance)}</dd>
      <dt>{t('price.use', { asset })}</dt>
      <dd>−{format.number(cost.amount)}</dd>
      <dt className="border-t border-fill-strong pt-2.5 font-bold text-text">
        {t(isCovered(cost) ? 'price.left' : 'price.short', { asset })}
      </dt>
      <dd className="border-t border-fill-strong pt-2.5 font-bold">
        {format.number(Math.abs(cost.balance - cost.amount))}
      </dd>
    </dl>
  );
}

/** A quote that the balance did not cover follows the balance, so that a top-up turns it into a confirmation. */
function useCurrentCosts(quote: Quote | undefined): Cost[] {
  const wallet = useWallet();
  return (quote ? costsOf(quote) : []).map((cost) =>
    wallet && !quote?.affordable && isCurrency(cost.asset)
      ? { ...cost, balance: wallet[cost.asset].total }
      : cost,
  );
}

const cooldownMs = 2000;

/** Whether this refusal came too soon after the last one to open the dialog again. It is a toast instead. */
function useCooldown(refusal: Failure | undefined): boolean {
  const [isCooling, setCooling] = useState(false);
  const [last, setLast] = useState<{ refusal?: Failure; isTooSoon?: boolean }>({});
  if (refusal && refusal !== last.refusal) {
    setLast({ refusal, isTooSoon: isCooling });
    setCooling(true);
  }
  useEffect(() => {
    if (!isCooling) return;
    const timer = setTimeout(() => setCooling(false), cooldownMs);
    return () => clearTimeout(timer);
  }, [isCooling]);
  useEffect(() => {
    if (last.refusal && last.isTooSoon) toast.error(last.refusal.message);
  }, [last]);
  return Boolean(refusal && last.isTooSoon);
}

/** Without JavaScript the shop opens in another tab, and this form is sent again afterwards. */
function TopUp({ currency }: { currency: Currency }): ReactElement {
  const { t } = useTranslation('wallet');
  const hydrated = useHydrated();
  return (
    <>
      <ButtonLink {...shopLink(currency)} target="_blank" variant="red" size="lg">
        {t('topUp')}
      </ButtonLink>
      {!hydrated && <Button type="submit">{t('price.toppedUp')}</Button>}
    </>
  );
}

interface PriceDialogProps {
  /** The form's last failure. The dialog opens when it carries a quote. */
  failure: Failure | undefined;
  title: string;
  /** Adds the `dontAskAgain` box. */
  offerDontAskAgain?: boolean;
  pending?: boolean;
  onCancel?: () => void;
  children?: ReactNode;
}

/**
 * Confirms every price. Put it last in the form whose action asked: its button sends that form again, with
 * the accepted `quote`. Without JavaScript it closes by a fragment link, which keeps what was typed.
 */
export function PriceDialog({
  failure,
  title,
  offerDontAskAgain,
  pending,
  onCancel,
  children,
}: PriceDialogProps): ReactElement | null {
  const { t } = useTranslation('wallet');
  const assetName = useAssetName();
  const { pathname, search } = useLocation();
  const [dismissed, setDismissed] = useState<Failure>();
  const quote = failure?.quote;
  const costs = useCurrentCosts(quote);
  const short = costs.find((cost) => !isCovered(cost));
  const isTooSoon = useCooldown(failure?.quote?.affordable === false ? failure : undefined);
  if (!failure || !quote || isTooSoon || quote.asset === 'free' || failure === dismissed) return null;

  const asset = assetName(short?.asset ?? quote.asset);
  const closeTo = `${pathname}${search}#price`;
  const close = (): void => {
    setDismissed(failure);
    onCancel?.();
  };
  return (
    <div id="price" className="dismissible target:hidden">
      <Dialog
        title={!short ? title : t('price.insufficientTitle', { asset })}
        description={t(short ? 'price.insufficientBody' : 'price.guarantee')}
        closeTo={closeTo}
        onClose={close}
      >
        <div className="grid gap-4">
          {quote.message && <p className="text-text-2">{quote.message}</p>}
          {children}
          {failure.code === 'wallet.priceChanged' && <Notice tone="warning">{failure.message}</Notice>}
          {quote.size && isCurrency(quote.asset) && (
            <p className="type-small text-text-3">
              {t('price.bySize', { ...quote.size, asset: assetName(quote.asset) })}
            </p>
          )}
          {costs.map((cost) => (
            <Sums key={cost.asset} cost={cost} />
          ))}
          {!short && offerDontAskAgain && <Checkbox name="dontAskAgain" label={t('price.dontAskAgain')} />}
          <div className="grid gap-1">
            {!short ? (
              <Button
                type="submit"
                name="quote"
                value={quote.token}
                variant="red"
                size="lg"
                pending={pending}
              >
                {costs.length > 1
                  ? t('price.payAll')
                  : isCurrency(quote.asset)
                    ? t('price.payCurrency', { amount: quote.amount, asset })
                    : t('price.payTicket')}
              </Button>
            ) : (
              <TopUp currency={isCurrency(short.asset) ? short.asset : quote.listPrice.currency} />
            )}
            <ButtonLink
              to={closeTo}
              variant="quiet"
              onClick={(event) => {
                event.preventDefault();
                close();
              }}
            >
              {t('price.notNow')}
            </ButtonLink>
          </div>
        </div>
      </Dialog>
    </div>
  );
}
