import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Link } from '#app/ui/link.tsx';
import { entryPoints } from '#domain/money.ts';
import { useAssetName } from './use-asset-name.ts';

type Line = Outputs['wallet']['history']['items'][number];

const causes = [...entryPoints, 'purchase', 'admin', 'sign-up', 'image-blocked', 'expiry'] as const;

function HistoryLine({ line }: { line: Line }): ReactElement {
  const { t } = useTranslation('shop');
  const format = useFormat();
  const assetName = useAssetName();
  const link = line.orderId
    ? { title: t('receipt.title'), url: `/payment-history/${line.orderId}` }
    : line.bought;
  return (
    <li className="flex items-start justify-between gap-4 py-3.5">
      <div className="min-w-0">
        <p className="font-semibold">
          {line.reward ?? t(`reasons.${causes.find((cause) => cause === line.reason) ?? 'reward'}`)}
        </p>
        {link && (
          <Link to={link.url} className="block truncate py-0.5 text-text-2 underline">
            {link.title || t('history.open')}
          </Link>
        )}
        <p className="type-small text-text-3">
          {t(`history.movements.${line.movement}`)} · {format.dateTime(line.at)}
        </p>
      </div>
      <ul className="max-w-[55%] shrink-0 text-right">
        {line.changes.map(({ asset, amount }) => (
          <li key={asset}>
            <span className="type-small text-text-3">{assetName(asset)}</span>{' '}
            <span
              className={clsx('font-semibold whitespace-nowrap tabular-nums', amount > 0 && 'text-success')}
            >
              {amount > 0 ? '+' : '−'}
              {format.number(Math.abs(amount))}
            </span>
          </li>
        ))}
      </ul>
    </li>
  );
}

export function HistoryList({ lines }: { lines: Line[] }): ReactElement {
  return (
    <ul className="divide-y">
      {lines.map((line) => (
        <HistoryLine key={line.id} line={line} />
      ))}
    </ul>
  );
}
