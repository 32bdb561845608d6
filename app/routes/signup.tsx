import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import type { ReactElement } from 'react';
import { AuthPage } from '#app/features/accounts/auth-page.tsx';
import { GoogleLink } from '#app/features/accounts/google-link.tsx';
import { destination, guestsOnly, newcomerOf } from '#app/features/accounts/guests.server.ts';
import { welcomeMessage } from '#app/features/accounts/sign-up.server.ts';
import { SignupForm } from '#app/features/accounts/signup-form.tsx';
import { act, field, type Rejection } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';

export const handle: RouteHandle = { i18n: ['accounts'] };
export const meta = pageMeta('accounts', (t) => t('signup.title'));

export function loader(args: LoaderFunctionArgs): null {
  return guestsOnly(args);
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    const joined = await context.api.accounts.signUp({
      email: field(form, 'email'),
      password: field(form, 'password'),
      ...newcomerOf(form),
    });
    return redirectWithFlash(destination(request), welcomeMessage(context, joined));
  });
}

export default function Signup(): ReactElement {
  const { t } = useTranslation('accounts');
  const rejection = useActionResult<typeof action>();
  return (
    <AuthPage
      title={t('signup.heading')}
      description={t('signup.intro')}
      other={{ question: t('signup.hasAccount'), label: t('login.title'), pathname: '/login' }}
    >
      <GoogleLink />
      <SignupForm rejection={rejection} />
    </AuthPage>
  );
}
