import { useEffect, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CopyButton } from '#app/ui/copy-button.tsx';
import { Notice } from '#app/ui/notice.tsx';

export function NewToken({ name, token }: { name: string; token: string }): ReactElement {
  const { t } = useTranslation('accounts');
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.focus(), [token]);
  return (
    <div ref={notice} tabIndex={-1} className="outline-none">
      <Notice tone="success" title={t('tokens.created', { name })}>
        <p>{t('tokens.shownOnce')}</p>
        <div className="mt-3 mb-1 flex gap-2 max-sm:flex-col">
          <code className="flex-1 rounded-control bg-surface p-3 type-small break-all select-all">
            {token}
          </code>
          <CopyButton text={token} variant="ink" className="shrink-0" />
        </div>
      </Notice>
    </div>
  );
}
