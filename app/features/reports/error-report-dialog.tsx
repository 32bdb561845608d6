import { useFetcher, useLocation } from '@remix-run/react';
import { useEffect, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Rejection } from '#app/lib/action.server.ts';
import { useLazyTexts } from '#app/lib/i18n.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { ScriptMarker } from '#app/ui/script-marker.tsx';
import { toast } from '#app/ui/toast.ts';
import { ErrorReportFields } from './error-report-fields.tsx';

export default function ErrorReportDialog({ onClose }: { onClose: () => void }): ReactElement {
  useLazyTexts('errorReports');
  const { t } = useTranslation('errorReports');
  const { pathname } = useLocation();
  const fetcher = useFetcher<Rejection | { id: string }>();
  const failure = fetcher.data && 'failure' in fetcher.data ? fetcher.data.failure : undefined;
  const sending = fetcher.state === 'submitting';
  const isSent = fetcher.data !== undefined && !failure;

  useEffect(() => {
    if (!isSent) return;
    toast.success(t('sent'));
    onClose();
  }, [isSent, onClose, t]);

  return (
    <Dialog title={t('title')} description={t('intro')} onClose={() => sending || onClose()}>
      <fetcher.Form
        method="post"
        action="/report-error"
        encType="multipart/form-data"
        className="grid grid-cols-1 gap-4"
      >
        <input type="hidden" name="page" value={pathname} />
        <ScriptMarker />
        <ErrorReportFields
          field={(name) => ({ name, defaultValue: undefined, error: failure?.fields[name] })}
        />
        <FormError failure={failure} />
        <Button type="submit" variant="red" size="lg" pending={sending}>
          {t('send')}
        </Button>
      </fetcher.Form>
    </Dialog>
  );
}
