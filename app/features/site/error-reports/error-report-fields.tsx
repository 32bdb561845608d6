import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { ImageField } from '#app/ui/image-field.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import type { FieldOf } from '#app/ui/use-form.ts';
import { reportLimits } from '#domain/site/reports.ts';

export function ErrorReportFields({ field }: { field: FieldOf }): ReactElement {
  const { t } = useTranslation('errorReports');
  return (
    <>
      <TextArea
        {...field('description')}
        label={t('fields.description')}
        rows={3}
        limit={reportLimits.text.max}
      />
      <TextArea {...field('problem')} label={t('fields.problem')} rows={3} limit={reportLimits.text.max} />
      <ImageField
        {...field('screenshot')}
        label={t('fields.screenshot')}
        hint={t('screenshotHint', { megabytes: reportLimits.screenshotMegabytes })}
      />
    </>
  );
}
