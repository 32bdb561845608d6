import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Spinner } from '#app/ui/spinner.tsx';

export function Working({ message }: { message: string }): ReactElement {
  const { t } = useTranslation('portraits');
  return (
    <div className="grid justify-items-center gap-3 py-8 text-center">
      <noscript>
        <meta httpEquiv="refresh" content="3" />
      </noscript>
      <Spinner size="lg" message={message} />
      <p className="type-small text-text-3">{t('canLeave')}</p>
    </div>
  );
}
