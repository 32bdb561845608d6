import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { AuthPage } from '#app/features/accounts/auth-page.tsx';
import { guestsOnly, newcomerOf } from '#app/features/accounts/guests.server.ts';
import { providerRefusal, welcome } from '#app/features/accounts/sign-up.server.ts';
import { SignupForm } from '#app/features/accounts/signup-form.tsx';
import { act, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';

export const handle: RouteHandle = { i18n: ['accounts'] };
export const meta = pageMeta('accounts', (t) => t('signup.title'));

export async function loader(args: LoaderFunctionArgs): Promise<Outputs['accounts']['newcomer']> {
  guestsOnly(args);
  return args.context.api.accounts.newcomer().catch(async (error: unknown) => {
    throw await providerRefusal(args.context, error);
  });
}

export function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(args.request, async (form) => {
    const joined = await args.context.api.accounts.signUpNewcomer(newcomerOf(form));
    return welcome(args, joined, form);
  });
}

export default function FinishSignup(): ReactElement {
  const { t } = useTranslation('accounts');
  return (
    <AuthPage
      title={t('providers.almostDone')}
      description={t('signup.intro')}
      other={{ question: t('signup.hasAccount'), label: t('login.title'), pathname: '/login' }}
    >
      <SignupForm rejection={useActionResult<typeof action>()} vouched={useLoaderData<typeof loader>()} />
    </AuthPage>
  );
}
