import type { ReactElement } from 'react';
import { useSite } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { TextField } from '#app/ui/text-field.tsx';
import { accountLimits } from '#domain/accounts/limits.ts';

export function NewPasswordField({ error }: { error: string | undefined }): ReactElement {
  const { t } = useTranslation('accounts');
  const hint = t('signup.passwordHint', {
    min: useSite().passwordMinLength,
    max: accountLimits.password.max,
  });
  return (
    <TextField
      name="password"
      type="password"
      autoComplete="new-password"
      label={t('reset.newPassword')}
      hint={hint}
      error={error}
    />
  );
}
