import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { NewPasswordField } from '#app/features/accounts/new-password-field.tsx';
import { act, field, load, optionalField, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { TextField } from '#app/ui/text-field.tsx';

export const handle: RouteHandle = { i18n: ['accounts'] };
export const meta = pageMeta('accounts', (t) => t('reset.title'));

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['accounts']['checkLink']> {
  const token = field(new URL(request.url).searchParams, 'token');
  return load(request, () => context.api.accounts.checkLink({ kind: 'reset', token }));
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    await context.api.accounts.resetPassword({
      token: field(new URL(request.url).searchParams, 'token'),
      password: field(form, 'password'),
      email: optionalField(form, 'email'),
    });
    return redirectWithFlash('/login', context.t('accounts:reset.done'));
  });
}

export default function ResetPassword(): ReactElement {
  const { t } = useTranslation('accounts');
  const { valid, needsEmail } = useLoaderData<typeof loader>();
  if (!valid)
    return (
      <Page width="form">
        <PageHeader title={t('reset.title')} description={t('errors.linkExpired')} />
        <ButtonLink to="/forgot-password" variant="red" size="lg">
          {t('reset.askAgain')}
        </ButtonLink>
      </Page>
    );
  return (
    <Page width="form">
      <PageHeader title={t('reset.title')} description={t('reset.signsOut')} />
      <ActionForm intent="reset" submit={t('reset.change')} variant="red">
        {(fieldOf) => (
          <>
            {needsEmail && (
              <TextField
                {...fieldOf('email')}
                type="email"
                autoComplete="username"
                label={t('fields.email')}
                hint={t('signup.emailHint')}
              />
            )}
            <NewPasswordField error={fieldOf('password').error} />
          </>
        )}
      </ActionForm>
    </Page>
  );
}
