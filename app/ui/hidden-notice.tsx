import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Notice } from './notice.tsx';

interface HiddenNoticeProps {
  reason: string | null;
  className?: string;
}

/** Tells an owner that a moderator has hidden their work, and why. Nothing while it is not hidden. */
export function HiddenNotice({ reason, className }: HiddenNoticeProps): ReactElement | null {
  const { t } = useTranslation('common');
  if (reason === null) return null;
  return (
    <Notice tone="warning" icon={EyeOff} title={t('ui.hiddenByStaff')} className={className}>
      {reason}
    </Notice>
  );
}
