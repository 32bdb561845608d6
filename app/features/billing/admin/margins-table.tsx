import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Table } from '#app/ui/table.tsx';

type Margins = Outputs['admin']['margins'];
type Row = Pick<Margins['plans'][number], 'typical' | 'largest' | 'loses'> & { name: string };

export function MarginsTable({ margins }: { margins: Margins }): ReactElement {
  const { t } = useTranslation(['billingAdmin', 'shop']);
  const format = useFormat();
  const { actions, plans, freeMember, terms } = margins;
  const won = (amount: number): string => format.number(Math.round(10 * amount) / 10);
  const rows: Row[] = [
    ...actions.map(({ entryPoint, tier, chat, length, ...row }) => ({
      ...row,
      name: [
        tier ?? t(`shop:reasons.${entryPoint}`),
        chat && t(`margins.${chat}`),
        length && t(`margins.${length}`),
      ]
        .filter(Boolean)
        .join(' · '),
    })),
    ...plans.map(({ plan, ...row }) => ({
      ...row,
      name: t('margins.plan', { plan: t(`shop:plans.${plan}`) }),
    })),
  ];
  const figures = (['typical', 'largest'] as const).flatMap((size) =>
    (['price', 'cost', 'left'] as const).map((figure) => ({
      header: `${t(`margins.${size}`)} ${t(`margins.${figure}`)}`,
      numeric: true,
      cell: (row: Row) => (
        <span className={row[size][figure] < 0 ? 'font-semibold text-danger' : undefined}>
          {won(row[size][figure])}
        </span>
      ),
    })),
  );
  const name = ({ name, loses }: Row): ReactElement => (
    <span className="flex min-w-44 items-center gap-2">
      {name} {loses && <Badge tone="danger">{t('margins.loses')}</Badge>}
    </span>
  );
  return (
    <section className="mt-10 grid grid-cols-1 gap-3">
      <h2 className="text-lg font-bold">{t('margins.title')}</h2>
      <p className="type-small text-text-2">{t('margins.lead', terms)}</p>
      {rows.some(({ loses }) => loses) && <Notice tone="warning">{t('margins.someLose')}</Notice>}
      <Table
        label={t('margins.title')}
        rows={rows}
        rowKey={(row) => rows.indexOf(row)}
        columns={[{ header: t('margins.item'), cell: name }, ...figures]}
      />
      <p className="type-small text-text-2">
        {t('margins.freeMember', {
          perDay: won(freeMember.perDay),
          turns: won(freeMember.turns),
          once: won(freeMember.once),
        })}
      </p>
    </section>
  );
}
