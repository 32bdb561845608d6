import {
  redirectDocument,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { IdentityCard } from '#app/features/accounts/identity-card.tsx';
import { PortOneButton } from '#app/features/accounts/portone-button.tsx';
import { act, failureOf, field, load, optionalField, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { safeRedirectPath } from '#app/lib/session.server.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { verificationPath } from '#domain/accounts/identity.ts';

export const handle: RouteHandle = { i18n: ['verification'] };
export const meta = pageMeta('verification', (t) => t('title'));

/** Reading its data again would load the page anew, and close the provider's window. */
export const shouldRevalidate = (): boolean => false;

const nextOf = ({ url }: Request): string =>
  safeRedirectPath(new URL(url).searchParams.get('redirectTo'), '/settings/security');

export async function loader({ request, context: { api, isDocument, t } }: LoaderFunctionArgs): Promise<{
  status: Outputs['verification']['status'];
  next: string;
  fault?: string;
}> {
  const { search, searchParams } = new URL(request.url);
  // Only a page that is loaded whole gets the policy that lets the provider's script in.
  if (!isDocument) throw redirectDocument(verificationPath + search);
  const status = await load(request, () => api.verification.status());
  const next = nextOf(request);
  const returnedWith = optionalField(searchParams, 'identityVerificationId');
  const id = returnedWith ?? status.openId;
  if (!id) return { status, next };
  const failure = await api.verification.finish({ id }).then(() => undefined, failureOf);
  if (!failure) throw await redirectWithFlash(next, t('verification:done'));
  const wasAbandoned = !returnedWith && failure.code === 'verification.unfinished';
  return { status, next, fault: wasAbandoned ? undefined : (failure.fields.id ?? failure.message) };
}

/** The mock's form. */
export function action({
  request,
  context: { api, t },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    const { id } = await api.verification.begin();
    await api.verification.finish({ id, birthDate: field(form, 'birthDate'), phone: field(form, 'phone') });
    return redirectWithFlash(nextOf(request), t('verification:done'));
  });
}

export default function VerifyIdentity(): ReactElement {
  const { t } = useTranslation('verification');
  const { status, next, fault } = useLoaderData<typeof loader>();
  return (
    <Page width="form" canvas>
      <PageHeader
        title={t('heading')}
        action={
          <ButtonLink to={next} reloadDocument variant="quiet">
            {t('back')}
          </ButtonLink>
        }
      />
      {fault && (
        <Notice tone="danger" className="mb-4">
          {fault}
        </Notice>
      )}
      <IdentityCard status={status}>
        {status.provider === 'mock' ? (
          <ActionForm intent="mock" submit={t('mock.submit')} variant="red">
            {(fieldOf) => (
              <>
                <Notice tone="warning" title={t('mock.title')}>
                  {t('mock.intro')}
                </Notice>
                <TextField
                  {...fieldOf('birthDate', status.passed?.birthDate)}
                  label={t('birthDate')}
                  hint={t('birthDateHint')}
                  autoComplete="bday"
                />
                <TextField {...fieldOf('phone')} label={t('phone')} type="tel" autoComplete="tel" />
              </>
            )}
          </ActionForm>
        ) : (
          <PortOneButton returnTo={`${verificationPath}?redirectTo=${encodeURIComponent(next)}`} />
        )}
      </IdentityCard>
    </Page>
  );
}
