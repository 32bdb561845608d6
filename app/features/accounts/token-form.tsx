import type { ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { accountLimits } from '#domain/accounts/limits.ts';

export function TokenForm({ rejection }: { rejection: Rejection | undefined }): ReactElement {
  const { t } = useTranslation('accounts');
  const form = useForm({ once: true });
  return (
    <Form form={form} action="/settings?index#tokens" replace preventScrollReset className="space-y-3">
      <div className="flex gap-2 max-sm:flex-col sm:items-start">
        <TextField
          name="name"
          autoComplete="off"
          required
          label={t('fields.name')}
          placeholder={t('tokens.placeholder')}
          limit={accountLimits.tokenName.max}
          defaultValue={rejection?.values.name}
          error={rejection?.failure.fields.name}
          className="flex-1"
        />
        <Button type="submit" variant="ink" pending={form.pending} className="h-12 sm:mt-7">
          {t('tokens.create')}
        </Button>
      </div>
      <FormError failure={rejection?.failure} />
    </Form>
  );
}
