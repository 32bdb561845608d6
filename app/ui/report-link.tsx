import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import type { ContentKind } from '#domain/site/reports.ts';
import { Link } from './link.tsx';

interface ReportLinkProps {
  kind: ContentKind;
  id: string;
  className?: string;
}

export function ReportLink({ kind, id, className }: ReportLinkProps): ReactElement {
  const { t } = useTranslation('common');
  return (
    <Link
      to={`/report/${kind}/${id}`}
      rel="nofollow"
      className={clsx(
        'inline-flex min-h-touch min-w-touch items-center justify-center rounded-control px-2 type-small font-medium text-text-3 hover:bg-fill hover:text-text',
        className,
      )}
    >
      {t('ui.report')}
    </Link>
  );
}
