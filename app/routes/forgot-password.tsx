import { redirect, type ActionFunctionArgs, type TypedResponse } from '@remix-run/node';
import { useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { act, field, type Rejection } from '#app/lib/action.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useSite } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { TextField } from '#app/ui/text-field.tsx';

export const handle: RouteHandle = { i18n: ['accounts'] };
export const meta = pageMeta('accounts', (t) => t('reset.title'));

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    await context.api.accounts.requestReset({ email: field(form, 'email') });
    return redirect('/forgot-password?sent', 303);
  });
}

export default function ForgotPassword(): ReactElement {
  const { t } = useTranslation('accounts');
  const [search] = useSearchParams();
  const { hasMail } = useSite();
  return (
    <Page width="form">
      <PageHeader title={t('reset.title')} description={t(hasMail ? 'reset.intro' : 'reset.noMail')} />
      {search.has('sent') ? (
        <Notice tone={hasMail ? 'success' : 'warning'}>
          {t(hasMail ? 'reset.sent' : 'reset.leftForOperator')}
        </Notice>
      ) : (
        <ActionForm intent="request" submit={t(hasMail ? 'reset.send' : 'reset.request')} variant="red">
          {(fieldOf) => (
            <TextField {...fieldOf('email')} type="email" autoComplete="username" label={t('fields.email')} />
          )}
        </ActionForm>
      )}
    </Page>
  );
}
