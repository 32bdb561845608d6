import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { Price } from '#app/ui/price.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { saleLimits } from '#domain/earnings/limits.ts';

interface RefundDialogProps {
  /** A purchase or a tip. */
  paid: { kind: 'purchase' | 'tip'; id: string; title: string; account: string; cash: number };
  closeTo: string;
}

export function RefundDialog({ paid, closeTo }: RefundDialogProps): ReactElement {
  const { t } = useTranslation(['sales', 'tips']);
  const [title, body] =
    paid.kind === 'tip'
      ? [t('tips:refundTitle'), t('tips:refundBody')]
      : [t('admin.refundTitle'), t('admin.refundBody')];
  const form = useForm();
  const { failure, values, pending } = form;
  return (
    <Dialog title={title} description={body} closeTo={closeTo}>
      <Form form={form} replace className="grid gap-4">
        <input type="hidden" name={`${paid.kind}Id`} value={paid.id} />
        <p className="rounded-card bg-fill p-4">
          <span className="block type-label">{paid.title}</span>
          {paid.account}
        </p>
        <TextField
          name="reason"
          label={t('fields.reason')}
          hint={t('admin.reasonHint')}
          required
          limit={saleLimits.refundReason}
          defaultValue={values?.reason}
          error={failure?.fields.reason}
        />
        <FormError failure={failure} />
        <Button type="submit" variant="red" size="lg" pending={pending}>
          {t('admin.refund')} <Price currency="cash" amount={paid.cash} />
        </Button>
      </Form>
    </Dialog>
  );
}
