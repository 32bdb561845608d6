import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { meterMax, type MeterName } from '#domain/chat/meters.ts';
import { meterLooks, signed } from './looks.ts';

interface MeterProps {
  name: MeterName;
  value: number;
  change?: number;
}

export function MeterLabel({ name, value, change }: MeterProps): ReactElement {
  const { t } = useTranslation('meters');
  const { icon: Icon, color } = meterLooks[name];
  return (
    <div className="@container mb-1.5 flex flex-wrap items-center gap-x-1 text-sm">
      <Icon size={15} className={`${color} @max-[5rem]:hidden @max-[8.5rem]:[&:lang(en)]:hidden`} />
      <span className="flex-1 whitespace-nowrap text-text-2 @max-[8.5rem]:[&:lang(en)]:text-xs">
        {t(`names.${name}`)}
      </span>
      {!!change && <span className="type-badge text-text-3">{signed(change)}</span>}
      <b className="tabular-nums">{value}</b>
    </div>
  );
}

/** It is filled with the text colour that `className` gives. */
export function Bar({
  label,
  value,
  className,
}: {
  label: string;
  value: number;
  className: string;
}): ReactElement {
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={meterMax}
      className={clsx('h-1.5 rounded-pill bg-fill-strong', className)}
    >
      <div
        style={{ width: `${value}%` }}
        className="h-full rounded-pill bg-current transition-[width] duration-500"
      />
    </div>
  );
}

export function Meter(props: MeterProps): ReactElement {
  const { t } = useTranslation('meters');
  return (
    <div className="min-w-0 flex-1">
      <MeterLabel {...props} />
      <Bar label={t(`names.${props.name}`)} value={props.value} className={meterLooks[props.name].color} />
    </div>
  );
}
