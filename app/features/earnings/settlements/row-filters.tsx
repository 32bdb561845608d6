import { Form, useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Select } from '#app/ui/select.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import type { FieldOf } from '#app/ui/use-form.ts';
import { settlementStatuses } from '#domain/earnings/settlement.ts';
import type { Failure } from '#domain/failure.ts';
import { useMonthName } from './labels.tsx';

interface RowFiltersProps {
  novels: { id: string; title: string }[];
  months: string[];
  failure: Failure | undefined;
}

export function RowFilters({ novels, months, failure }: RowFiltersProps): ReactElement {
  const { t } = useTranslation(['settlements', 'sales']);
  const [search] = useSearchParams();
  const monthName = useMonthName();
  const choices = {
    novelId: novels.map(({ id, title }) => [id, title]),
    status: settlementStatuses.map((status) => [status, t(`sales:statuses.${status}`)]),
    month: months.map((month) => [month, monthName(month)]),
  };
  const field = (name: keyof typeof choices | 'from' | 'to'): ReturnType<FieldOf> & { label: string } => ({
    name,
    label: t(`fields.${name}`),
    defaultValue: search.get(name) ?? '',
    error: failure?.fields[name],
  });
  return (
    <Form
      key={search.toString()}
      preventScrollReset
      className="grid grid-cols-2 items-start gap-3 lg:grid-cols-6"
    >
      {(['novelId', 'status', 'month'] as const).map((name) => (
        <Select key={name} {...field(name)} className={name === 'novelId' ? 'max-lg:col-span-2' : undefined}>
          <option value="">{t('any')}</option>
          {choices[name].map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      ))}
      <TextField type="date" {...field('from')} />
      <TextField type="date" {...field('to')} />
      <Button type="submit" variant="ink" className="min-h-12 self-end max-lg:col-span-2">
        {t('filter')}
      </Button>
    </Form>
  );
}
