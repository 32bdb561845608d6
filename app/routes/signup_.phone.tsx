import {
  replace,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData, useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { destination } from '#app/features/accounts/guests.server.ts';
import { PhoneCard } from '#app/features/accounts/security-cards.tsx';
import { act, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['accounts'] };
export const meta = pageMeta('accounts', (t) => t('phone.title'));

export async function loader({
  request,
  context: { api },
}: LoaderFunctionArgs): Promise<{ security: Outputs['accounts']['security']; next: string }> {
  const security = await load(request, () => api.accounts.security());
  if (security.phone) throw replace(destination(request));
  return { security, next: destination(request) };
}

export function action({
  request,
  context: { api, t },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    if (field(form, 'intent') === 'verifyPhone') {
      await api.accounts.verifyPhone({ code: field(form, 'code') });
      return redirectWithFlash(destination(request), t('accounts:phone.done'));
    }
    await api.accounts.sendPhoneCode({ phone: field(form, 'phone') });
    return redirectWithFlash(`/signup/phone${new URL(request.url).search}`, t('accounts:phone.sent'));
  });
}

export default function SignupPhone(): ReactElement {
  const { t } = useTranslation('accounts');
  const { security, next } = useLoaderData<typeof loader>();
  const isUnsent = useSearchParams()[0].has('unsent') && !security.pendingPhone;
  return (
    <Page width="form" canvas>
      <PageHeader
        title={t('signup.joined')}
        action={
          <ButtonLink to={next} replace variant="quiet">
            {t('signup.later')}
          </ButtonLink>
        }
      />
      {isUnsent && (
        <Notice tone="warning" className="mb-4">
          {t('errors.smsFailed')}
        </Notice>
      )}
      <PhoneCard security={security} />
    </Page>
  );
}
