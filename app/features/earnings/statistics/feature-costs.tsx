import { Form } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { wonPerDollar } from '#domain/earnings/statistics.ts';

const bars = { revenue: 'fill-star', cost: 'fill-ai' } as const;

export function FeatureCosts({ overview }: { overview: Outputs['statistics']['overview'] }): ReactElement {
  const { t } = useTranslation('statistics');
  const format = useFormat();
  const { features, days } = overview;
  const widest = Math.max(1, ...features.flatMap(({ cost, revenue }) => [cost, revenue]));
  return (
    <Card as="section" title={t('overview.byFeature')}>
      <p className="type-small text-text-3">
        {t(features.length > 0 ? 'overview.byFeatureNote' : 'overview.nothingYet')}
      </p>
      <ul className="divide-y">
        {features.map((row) => (
          <li key={row.feature} className="py-3">
            <h3 className="flex items-baseline justify-between gap-3 type-label">
              {t(`features.${row.feature}`)}
              <span className="type-small font-normal text-text-3">
                {t('overview.calls', { count: row.calls })}
              </span>
            </h3>
            {(['revenue', 'cost'] as const).map((name) => (
              <p
                key={name}
                className="mt-1 grid grid-cols-[4.5rem_minmax(0,1fr)_6rem] items-center gap-2 text-sm"
              >
                <span className="text-text-3">{t(`overview.${name}`)}</span>
                <svg aria-hidden className="h-2.5 w-full">
                  <rect
                    width={`${(Math.max(row[name], 0) / widest) * 100}%`}
                    height="100%"
                    rx={2}
                    className={bars[name]}
                  />
                </svg>
                <span className="text-right tabular-nums">{format.money(row[name])}</span>
              </p>
            ))}
          </li>
        ))}
      </ul>
      <Form preventScrollReset className="mt-4 flex items-end gap-2">
        <input type="hidden" name="days" value={days.length} />
        <TextField
          name="wonPerDollar"
          type="number"
          required
          min={1}
          max={wonPerDollar.max}
          label={t('fields.wonPerDollar')}
          defaultValue={overview.wonPerDollar}
        />
        <Button type="submit" className="min-h-12">
          {t('apply')}
        </Button>
      </Form>
    </Card>
  );
}
