import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import type { ReactElement } from 'react';
import { AuthPage } from '#app/features/accounts/auth-page.tsx';
import { guestsOnly, newcomerOf } from '#app/features/accounts/guests.server.ts';
import { ProviderButtons } from '#app/features/accounts/provider-buttons.tsx';
import { welcome } from '#app/features/accounts/sign-up.server.ts';
import { SignupForm } from '#app/features/accounts/signup-form.tsx';
import { act, field, type Rejection } from '#app/lib/action.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';

export const handle: RouteHandle = { i18n: ['accounts'] };
export const meta = pageMeta('accounts', (t) => t('signup.title'));

export function loader(args: LoaderFunctionArgs): null {
  return guestsOnly(args);
}

export function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(args.request, async (form) => {
    const joined = await args.context.api.accounts.signUp({
      ...newcomerOf(form),
      email: field(form, 'email'),
      password: field(form, 'password'),
    });
    return welcome(args, joined, form);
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
      <ProviderButtons />
      <SignupForm rejection={rejection} />
    </AuthPage>
  );
}
