import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { meterMax, meterNames, type MeterName } from '#domain/chat/meters.ts';
import { meterLooks } from './looks.ts';
import { MeterLabel } from './meter.tsx';

type History = Outputs['chat']['meterHistory'];

const width = 200;

function Trend({ name, history }: { name: MeterName; history: History }): ReactElement {
  const { t } = useTranslation('meters');
  const values = history.map(({ meters }) => meters[name]);
  const [first = 0] = values;
  const last = values.at(-1) ?? first;
  const drawn = values.length > 1 ? values : [first, first];
  const points = drawn
    .map((value, index) => `${(index * width) / (drawn.length - 1)},${meterMax - value}`)
    .join(' ');
  return (
    <div>
      <MeterLabel name={name} value={last} change={last - first} />
      <svg
        role="img"
        aria-label={`${t(`names.${name}`)}: ${values.join(', ')}`}
        viewBox={`0 0 ${width} ${meterMax}`}
        preserveAspectRatio="none"
        className={`h-20 w-full overflow-visible rounded-badge bg-fill ${meterLooks[name].color}`}
      >
        <polygon points={`0,${meterMax} ${points} ${width},${meterMax}`} fill="currentColor" opacity="0.15" />
        <polyline
          points={points}
          fill="none"
          stroke="currentColor"
          strokeWidth="2"
          strokeLinejoin="round"
          vectorEffect="non-scaling-stroke"
        />
      </svg>
    </div>
  );
}

/** A chart for each meter, from 0 to 100, with a point for each day of talking. */
export function MeterChart({ history }: { history: History }): ReactElement {
  const { t, locale } = useTranslation('meters');
  const [from, to] = [history[1], history.at(-1)].map(
    (point) =>
      point?.day && new Date(point.day).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' }),
  );
  return (
    <div className="grid gap-4">
      <p className="type-small text-text-3">{from ? t('history.range', { from, to }) : t('history.empty')}</p>
      <div className="grid grid-cols-2 gap-x-5 gap-y-4 sm:grid-cols-4">
        {meterNames.map((name) => (
          <Trend key={name} name={name} history={history} />
        ))}
      </div>
      <p className="type-small text-text-3">{t('history.rules')}</p>
    </div>
  );
}
