import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Form } from '#app/ui/form.tsx';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { toast } from '#app/ui/toast.ts';
import { useForm } from '#app/ui/use-form.ts';
import type { MuteLevel } from '#domain/accounts/ties.ts';

interface MuteFormProps {
  memberId: string;
  level: MuteLevel;
  children: ReactNode;
}

/** For a page whose action calls `changeAudience`. */
export function MuteForm({ memberId, level, children }: MuteFormProps): ReactElement {
  const { t } = useTranslation('audience');
  const form = useForm<object>({
    intent: 'mute',
    hidden: { id: memberId, level },
    inPlace: true,
    toastsFailure: true,
  });
  // At once, since the form is usually gone by the time that the page has read its data again.
  const { data } = form.fetcher;
  useEffect(() => {
    if (data && !('failure' in data)) toast.success(t(`done.${level}`));
  }, [data, level, t]);
  return (
    <Form form={form} preventScrollReset>
      {children}
    </Form>
  );
}

/** The part of a menu that keeps a member away. */
export function MemberItems({
  memberId,
  muted = 'none',
}: {
  memberId: string;
  muted?: MuteLevel;
}): ReactElement {
  const { t } = useTranslation('audience');
  const levels = ({ none: ['mute', 'block'], mute: ['block'], block: [] } as const)[muted];
  return (
    <>
      {levels.map((level) => (
        <MuteForm key={level} memberId={memberId} level={level}>
          <MenuItem type="submit">{t(level)}</MenuItem>
        </MuteForm>
      ))}
      <MenuItem to={`/report/profile/${memberId}`}>{t('reportProfile')}</MenuItem>
    </>
  );
}
