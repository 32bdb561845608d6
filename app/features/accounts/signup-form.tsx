import type { ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { useSite } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { accountLimits } from '#domain/accounts/limits.ts';
import { consentKinds } from '#domain/accounts/sign-up.ts';
import { ConsentFields } from './consent-fields.tsx';
import { UniqueTextField } from './unique-text-field.tsx';

interface SignupFormProps {
  rejection: Rejection | undefined;
  /** What a provider has said of the newcomer. It stands in for the password. */
  vouched?: { email: string | null; name: string };
}

export function SignupForm({ rejection, vouched }: SignupFormProps): ReactElement {
  const { t } = useTranslation('accounts');
  const form = useForm();
  const { passwordMinLength } = useSite();
  const errors = rejection?.failure.fields;

  return (
    <Form form={form} replace className="space-y-4">
      {vouched?.email ? (
        <TextField label={t('fields.email')} value={vouched.email} readOnly error={errors?.email} />
      ) : vouched ? (
        <TextField
          name="email"
          type="email"
          autoComplete="email"
          label={t('providers.optionalEmail')}
          hint={t('providers.emailHint')}
          defaultValue={rejection?.values.email}
          error={errors?.email}
        />
      ) : (
        <>
          <UniqueTextField
            name="email"
            type="email"
            autoComplete="email"
            hint={t('signup.emailHint')}
            rejection={rejection}
            looksFinished={(value) => /@.+\.../.test(value)}
          />
          <TextField
            name="password"
            type="password"
            autoComplete="new-password"
            required
            label={t('fields.password')}
            hint={t('signup.passwordHint', { min: passwordMinLength, max: accountLimits.password.max })}
            error={errors?.password}
          />
        </>
      )}
      <UniqueTextField
        name="username"
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        hint={t('signup.usernameHint', accountLimits.username)}
        rejection={rejection}
        looksFinished={(value) => value.length >= accountLimits.username.min}
      />
      <UniqueTextField
        name="displayName"
        autoComplete="nickname"
        defaultValue={rejection?.values.displayName ?? vouched?.name}
        hint={t('signup.displayNameHint', accountLimits.displayName)}
        rejection={rejection}
        looksFinished={(value) => value.length >= accountLimits.displayName.min}
      />
      <TextField
        name="birthDate"
        inputMode="numeric"
        autoComplete="bday"
        placeholder="YYYY-MM-DD"
        required
        label={t('fields.birthDate')}
        hint={t('signup.birthDateHint', accountLimits.age)}
        defaultValue={rejection?.values.birthDate}
        error={errors?.birthDate}
      />
      <TextField
        name="phone"
        type="tel"
        autoComplete="tel"
        label={t('signup.phone')}
        hint={t('signup.phoneHint')}
        defaultValue={rejection?.values.phone}
        error={errors?.phone}
      />
      <ConsentFields kinds={consentKinds} values={rejection?.values} errors={errors} />
      <FormError failure={rejection?.failure} />
      <Button type="submit" variant="red" size="lg" pending={form.pending} className="w-full">
        {t('signup.submit')}
      </Button>
    </Form>
  );
}
