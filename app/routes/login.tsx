import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { AuthPage } from '#app/features/accounts/auth-page.tsx';
import { destination, guestsOnly } from '#app/features/accounts/guests.server.ts';
import { LoginForm } from '#app/features/accounts/login-form.tsx';
import { ProviderButtons } from '#app/features/accounts/provider-buttons.tsx';
import { act, field, type Rejection } from '#app/lib/action.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';

export const handle: RouteHandle = { i18n: ['accounts'] };
export const meta = pageMeta('accounts', (t) => t('login.title'));

export function loader(args: LoaderFunctionArgs): null {
  return guestsOnly(args);
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    await context.api.accounts.signIn({ email: field(form, 'email'), password: field(form, 'password') });
    return redirect(destination(request), 303);
  });
}

export default function Login(): ReactElement {
  const { t } = useTranslation('accounts');
  const [search] = useSearchParams();
  const rejection = useActionResult<typeof action>();
  return (
    <AuthPage
      title={t('login.heading')}
      description={t(search.has('redirectTo') ? 'login.required' : 'login.intro')}
      other={{ question: t('login.noAccount'), label: t('signup.title'), pathname: '/signup' }}
    >
      <ProviderButtons />
      <LoginForm rejection={rejection} />
      <ButtonLink to="/forgot-password" variant="quiet" className="mt-2 w-full">
        {t('reset.forgot')}
      </ButtonLink>
    </AuthPage>
  );
}
