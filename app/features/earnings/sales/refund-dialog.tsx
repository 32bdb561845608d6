import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { Price } from '#app/ui/price.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { saleLimits } from '#domain/earnings/limits.ts';

export function RefundDialog({
  sale,
  closeTo,
}: {
  sale: Outputs['sales']['list']['items'][number];
  closeTo: string;
}): ReactElement {
  const { t } = useTranslation(['sales', 'novels']);
  const form = useForm();
  const { failure, values, pending } = form;
  return (
    <Dialog title={t('admin.refundTitle')} description={t('admin.refundBody')} closeTo={closeTo}>
      <Form form={form} replace className="grid gap-4">
        <input type="hidden" name="purchaseId" value={sale.id} />
        <p className="rounded-card bg-fill p-4">
          <span className="block type-label">
            {sale.novel.title} {t('novels:episodeNumber', { label: sale.episode.label })}
          </span>
          {sale.buyer.email}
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
          {t('admin.refund')} <Price currency="cash" amount={sale.price} />
        </Button>
      </Form>
    </Dialog>
  );
}
