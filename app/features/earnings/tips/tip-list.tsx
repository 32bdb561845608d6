import type { ReactElement, ReactNode } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Price } from '#app/ui/price.tsx';
import { ReportLink } from '#app/ui/report-link.tsx';

type Tip = Outputs['tips']['received']['items'][number];

/** For their author, who can report a message, or for an admin, whose `action` goes beside each that still stands. */
export function TipList<Item extends Tip>({
  items,
  action,
}: {
  items: Item[];
  action?: (tip: Item) => ReactNode;
}): ReactElement {
  const { t } = useTranslation(['tips', 'sales', 'novels', 'common']);
  const format = useFormat();
  if (items.length === 0) return <p className="text-text-3">{t('none')}</p>;
  return (
    <ul className="divide-y">
      {items.map((tip) => (
        <li key={tip.id} className="flex items-start gap-3 py-3">
          <div className="min-w-0 flex-1">
            <p className="flex flex-wrap items-center gap-x-2 type-label">
              {tip.sender?.name ?? t('common:deletedMember')}
              <Price currency="cash" amount={tip.amount} />
            </p>
            {tip.message && <p className="mt-1">{tip.message}</p>}
            <p className="mt-1 type-small text-text-3">
              {tip.novel.title} {tip.episodeLabel && t('novels:episodeNumber', { label: tip.episodeLabel })} ·{' '}
              {format.dateTime(tip.createdAt)}
            </p>
          </div>
          {!action && tip.message && <ReportLink kind="tip" id={tip.id} />}
          {tip.refundedAt ? <Badge>{t('sales:refunded')}</Badge> : action?.(tip)}
        </li>
      ))}
    </ul>
  );
}
