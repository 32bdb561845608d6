import type { ActionFunctionArgs, TypedResponse } from '@remix-run/node';
import type { ReactElement } from 'react';
import { NewPasswordField } from '#app/features/accounts/new-password-field.tsx';
import { act, field, type Rejection } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['accounts'] };
export const meta = pageMeta('accounts', (t) => t('reset.title'));

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    await context.api.accounts.resetPassword({
      token: field(new URL(request.url).searchParams, 'token'),
      password: field(form, 'password'),
    });
    return redirectWithFlash('/login', context.t('accounts:reset.done'));
  });
}

export default function ResetPassword(): ReactElement {
  const { t } = useTranslation('accounts');
  return (
    <Page width="form">
      <PageHeader title={t('reset.title')} description={t('reset.signsOut')} />
      <ActionForm intent="reset" submit={t('reset.change')} variant="red">
        {(fieldOf) => <NewPasswordField error={fieldOf('password').error} />}
      </ActionForm>
    </Page>
  );
}
