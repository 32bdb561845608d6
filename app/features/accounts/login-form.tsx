import type { ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';

export function LoginForm({ rejection }: { rejection: Rejection | undefined }): ReactElement {
  const { t } = useTranslation('accounts');
  const form = useForm();
  const errors = rejection?.failure.fields;

  return (
    <Form form={form} replace className="space-y-5">
      <TextField
        name="email"
        type="email"
        autoComplete="username"
        required
        label={t('fields.email')}
        defaultValue={rejection?.values.email}
        error={errors?.email}
      />
      <TextField
        name="password"
        type="password"
        autoComplete="current-password"
        required
        label={t('fields.password')}
        error={errors?.password}
      />
      <FormError failure={rejection?.failure} />
      <Button type="submit" variant="red" size="lg" pending={form.pending} className="w-full">
        {t('login.title')}
      </Button>
    </Form>
  );
}
