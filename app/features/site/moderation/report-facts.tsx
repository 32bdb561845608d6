import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { FactList } from '#app/ui/fact-list.tsx';

export function ReportFacts({
  report,
}: {
  report: Outputs['moderation']['review']['reports'][number];
}): ReactElement {
  const { t } = useTranslation('moderation');
  const format = useFormat();
  const { reporter, reason, detail, answer, answeredAt, createdAt } = report;
  return (
    <div className="whitespace-pre-line">
      <FactList
        facts={[
          [t('fields.reason'), t(`reasons.${reason}`)],
          [t('fields.detail'), detail],
          [t('queue.reporter'), `${reporter ?? '—'} · ${format.dateTime(createdAt)}`],
          [t('fields.answer'), answeredAt ? (answer ?? t('review.hidden')) : ''],
        ]}
      />
    </div>
  );
}
