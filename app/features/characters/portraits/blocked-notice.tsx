import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Notice } from '#app/ui/notice.tsx';

const blockedCodes = [
  'server.imageBlocked',
  'server.imageInvalid',
  'server.imageUnavailable',
  'safety.explicit',
  'safety.minorSexualised',
];

export function isBlocked(failure: { code: string } | null | undefined): boolean {
  return blockedCodes.includes(failure?.code ?? '');
}

/** A provider's own error is no content restriction. */
export function isAboutContent({ code }: { code: string }): boolean {
  return code === 'server.imageBlocked' || code.startsWith('safety.');
}

interface BlockedNoticeProps {
  failure: { code: string; message: string };
  isCompensated?: boolean;
  /** The button that moves on. */
  children: ReactNode;
}

/** What a user is told when a picture was refused. A provider's own error is no fault of theirs, so it lists no rules. */
export function BlockedNotice({ failure, isCompensated, children }: BlockedNoticeProps): ReactElement {
  const { t } = useTranslation('portraits');
  const isContent = isAboutContent(failure);
  return (
    <div className="grid gap-4 text-left">
      <Notice
        tone="danger"
        title={isContent && t(failure.code === 'server.imageBlocked' ? 'blocked.subtitle' : 'blocked.byRule')}
      >
        {failure.message}
      </Notice>
      {isCompensated && <Notice tone="success">{t('blocked.compensated')}</Notice>}
      {isContent && (
        <>
          <p>{t('blocked.retry')}</p>
          <ul className="grid list-disc gap-1 pl-5 text-sm text-text-2">
            {(['sexual', 'minors', 'violence', 'people'] as const).map((rule) => (
              <li key={rule}>{t(`blocked.rules.${rule}`)}</li>
            ))}
          </ul>
        </>
      )}
      {children}
    </div>
  );
}
