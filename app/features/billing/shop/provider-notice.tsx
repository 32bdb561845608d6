import { FlaskConical } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Notice } from '#app/ui/notice.tsx';
import type { Till } from './types.ts';

/** Says so when payments are pretended, or switched off. */
export function ProviderNotice({ provider }: Pick<Till, 'provider'>): ReactElement | null {
  const { t } = useTranslation('shop');
  if (provider === null) return <Notice tone="warning">{t('errors.closed')}</Notice>;
  return provider === 'mock' ? <Notice icon={FlaskConical}>{t('mock.notice')}</Notice> : null;
}
