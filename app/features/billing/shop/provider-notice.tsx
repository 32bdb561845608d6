import { FlaskConical } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Notice } from '#app/ui/notice.tsx';
import type { Till } from './types.ts';

/** Names who takes the payment, or says that payments are pretended or switched off. */
export function ProviderNotice({ provider }: Pick<Till, 'provider'>): ReactElement {
  const { t } = useTranslation('shop');
  if (provider === null) return <Notice tone="warning">{t('errors.closed')}</Notice>;
  if (provider === 'mock') return <Notice icon={FlaskConical}>{t('mock.notice')}</Notice>;
  return <p className="type-small text-text-3">{t(`takenBy.${provider}`)}</p>;
}
