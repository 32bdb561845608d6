import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { act, field, load, type Rejection } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['accounts'] };
export const meta = pageMeta('accounts', (t) => t('verify.title'));

export function loader({ request, context }: LoaderFunctionArgs): Promise<{ valid: boolean }> {
  const token = field(new URL(request.url).searchParams, 'token');
  return load(request, () => context.api.accounts.checkLink({ kind: 'verify', token }));
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async () => {
    await context.api.accounts.verifyEmail({ token: field(new URL(request.url).searchParams, 'token') });
    return redirectWithFlash(context.signedIn ? '/' : '/login', context.t('accounts:verify.done'));
  });
}

/** It takes a press, because mail scanners open every link. */
export default function VerifyEmail(): ReactElement {
  const { t } = useTranslation('accounts');
  if (!useLoaderData<typeof loader>().valid)
    return (
      <Page width="form">
        <PageHeader title={t('verify.title')} description={t('errors.linkExpired')} />
        <ButtonLink to="/settings/security" variant="red" size="lg">
          {t('verify.check')}
        </ButtonLink>
      </Page>
    );
  return (
    <Page width="form">
      <PageHeader title={t('verify.title')} description={t('verify.intro')} />
      <ActionForm intent="verify" submit={t('verify.confirm')} variant="red" />
    </Page>
  );
}
