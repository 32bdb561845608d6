import type { ReactElement } from 'react';
import { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import { useTranslation } from '#app/lib/texts.ts';
import type { ButtonVariant } from '#app/ui/button-style.ts';
import { Button } from '#app/ui/button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { BibleForm } from './bible-form.tsx';
import { useBible, type BibleData } from './view.ts';

interface PaidWorkProps extends Pick<BibleData['status']['backlog'], 'quote' | 'work'> {
  intent: 'check' | 'backfill';
  label: string;
  variant: ButtonVariant;
}

/** The button of a paid job, its price, and how the last one stands. */
export function PaidWork({ intent, label, variant, quote, work }: PaidWorkProps): ReactElement {
  const { t } = useTranslation('bible');
  const { beforeCheck } = useBible();
  if (work?.status === 'running')
    return (
      <div role="status">
        <Notice tone="ai">{t(`${intent}.running`)}</Notice>
      </div>
    );
  return (
    <>
      {work?.failure && (
        <BibleForm intent="dismiss" hidden={{ id: work.id }}>
          {() => (
            <Notice tone="danger" title={t('failed')}>
              <p>{work.failure?.message}</p>
              <button type="submit" className="min-h-touch font-semibold underline">
                {t('dismiss')}
              </button>
            </Notice>
          )}
        </BibleForm>
      )}
      <BibleForm intent={intent} prepare={beforeCheck} className="grid grid-cols-1 gap-2">
        {({ failure, pending }) => (
          <>
            <Button type="submit" variant={variant} pending={pending}>
              {label}
              <QuoteLabel quote={quote} />
            </Button>
            <PriceDialog failure={failure} title={t(`${intent}.confirm`)} pending={pending} />
          </>
        )}
      </BibleForm>
    </>
  );
}
