import type { ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { useSite } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { accountLimits } from '#domain/accounts/limits.ts';
import { UniqueTextField } from './unique-text-field.tsx';

interface SignupFormProps {
  rejection: Rejection | undefined;
  /** Google has given the email, and stands in for the password. */
  google?: { email: string; name: string };
}

export function SignupForm({ rejection, google }: SignupFormProps): ReactElement {
  const { t } = useTranslation('accounts');
  const form = useForm();
  const { passwordMinLength } = useSite();
  const errors = rejection?.failure.fields;

  return (
    <Form form={form} replace className="space-y-4">
      {google ? (
        <TextField label={t('fields.email')} value={google.email} readOnly error={errors?.email} />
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
        defaultValue={rejection?.values.displayName ?? google?.name}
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
      <div className="flex items-start justify-between gap-3">
        <Checkbox
          name="terms"
          required
          label={t('signup.agree')}
          defaultChecked={Boolean(rejection?.values.terms)}
          error={errors?.terms}
        />
        <a
          href="/terms"
          target="_blank"
          className="flex min-h-touch shrink-0 items-center text-sm text-text-2 underline underline-offset-4"
        >
          {t('signup.readTerms')}
          <span className="sr-only"> {t('signup.newTab')}</span>
        </a>
      </div>
      <FormError failure={rejection?.failure} />
      <Button type="submit" variant="red" size="lg" pending={form.pending} className="w-full">
        {t('signup.submit')}
      </Button>
    </Form>
  );
}
