import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';

interface StatusValuesProps {
  status: NonNullable<Outputs['chat']['open']['status']>;
  /** The first three, in one line. */
  isStrip?: boolean;
}

/** A story's values, where a character has meters. */
export default function StatusValues({ status, isStrip }: StatusValuesProps): ReactElement {
  const { t } = useTranslation('chat');
  const format = useFormat();
  if (status.length === 0) return <p className="flex-1 type-small text-text-3">{t('status.none')}</p>;
  return (
    <div className={isStrip ? 'flex min-w-0 flex-1 gap-3.5' : 'grid grid-cols-2 gap-x-6 gap-y-3.5'}>
      {(isStrip ? status.slice(0, 3) : status).map(({ name, value, bounds }) =>
        bounds ? (
          <div key={name} className="min-w-0 flex-1">
            <p className="mb-1.5 flex gap-1 text-sm">
              <span className="flex-1 truncate text-text-2">{name}</span>
              <b className="truncate tabular-nums">{format.number(Number(value))}</b>
            </p>
            <div
              role="meter"
              aria-label={name}
              aria-valuenow={Number(value)}
              aria-valuemin={bounds.min}
              aria-valuemax={bounds.max}
              className="h-1.5 rounded-pill bg-fill-strong"
            >
              <div
                style={{ width: `${(100 * (Number(value) - bounds.min)) / (bounds.max - bounds.min)}%` }}
                className="h-full rounded-pill bg-inverse transition-[width] duration-500"
              />
            </div>
          </div>
        ) : (
          <p key={name} className="col-span-full min-w-0 flex-1 text-sm">
            <span className={`block truncate text-text-2 ${isStrip ? 'text-xs' : ''}`}>{name}</span>
            <b className={isStrip ? 'block truncate' : 'block'}>{value || '—'}</b>
          </p>
        ),
      )}
    </div>
  );
}
