import { HeartHandshake, Info } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Notice } from '#app/ui/notice.tsx';

/** A group has no one name. */
export function AiNotice({ name }: { name: string | undefined }): ReactElement {
  const { t } = useTranslation(['safety', 'chat']);
  return (
    <p className="py-1 text-center type-small text-text-3">
      <Info size={14} className="mr-1 inline -translate-y-px" />
      {name === undefined ? t('chat:aiNoticeGroup') : t('aiNotice', { name })}
    </p>
  );
}

export function HelpNotice({ line }: { line: string }): ReactElement {
  const { t } = useTranslation('safety');
  return (
    <Notice tone="info" icon={HeartHandshake} title={t('help.title')}>
      {t('help.body')}
      <a href={`tel:${line}`} className="flex min-h-touch items-center font-bold underline">
        {t('help.call', { line })}
      </a>
    </Notice>
  );
}
