import { useLocation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { DraftForm } from '#app/ui/draft-form.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { toast } from '#app/ui/toast.ts';
import { useForm } from '#app/ui/use-form.ts';
import { ErrorReportFields } from './error-report-fields.tsx';

export default function ErrorReportDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation('errorReports');
  const { pathname } = useLocation();
  const form = useForm({
    inPlace: true,
    once: true,
    onDone() {
      toast.success(t('sent'));
      onClose();
    },
  });
  const { failure, pending: sending } = form;

  return (
    <Dialog title={t('title')} description={t('intro')} onClose={() => sending || onClose()}>
      <DraftForm
        form={form}
        name="error-report"
        action="/report-error"
        encType="multipart/form-data"
        className="grid grid-cols-1 gap-4"
      >
        <input type="hidden" name="page" value={pathname} />
        <ErrorReportFields field={form.field} />
        <FormError failure={failure} />
        <Button type="submit" variant="red" size="lg" pending={sending}>
          {t('send')}
        </Button>
      </DraftForm>
    </Dialog>
  );
}
