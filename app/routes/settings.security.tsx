import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { type ReactElement } from 'react';
import { ConnectionsCard } from '#app/features/accounts/connections-card.tsx';
import { IdentityLinkCard } from '#app/features/accounts/identity-card.tsx';
import { DevicesCard, EmailCard, PasswordCard, PhoneCard } from '#app/features/accounts/security-cards.tsx';
import { act, field, load, optionalField, type Rejection } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';

export const handle: RouteHandle = { i18n: ['verification'] };

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['accounts']['security']> {
  return load(request, () => context.api.accounts.security());
}

export function action({
  request,
  context: {
    api: { accounts },
    t,
  },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const done = (message: string): TypedResponse<never> => redirectWithFlash('/settings/security', message);
  const sent = async (by: 'mail' | 'sms', message: string): Promise<TypedResponse<never>> =>
    done((await accounts.security()).inOutbox[by] ? t('accounts:security.leftInOutbox') : message);
  return act(request, async (form) => {
    switch (field(form, 'intent')) {
      case 'sendPhoneCode':
        await accounts.sendPhoneCode({ phone: field(form, 'phone') });
        return sent('sms', t('accounts:phone.sent'));
      case 'verifyPhone':
        await accounts.verifyPhone({ code: field(form, 'code') });
        return done(t('accounts:phone.done'));
      case 'changePassword':
        await accounts.changePassword({
          currentPassword: field(form, 'currentPassword'),
          password: field(form, 'password'),
        });
        return done(t('accounts:reset.changed'));
      case 'addEmail':
        await accounts.addEmail({ email: field(form, 'email') });
        return sent('mail', t('accounts:verify.sent'));
      case 'unlink':
        await accounts.unlink({
          provider: field(form, 'provider') as Inputs['accounts']['unlink']['provider'],
        });
        return done(t('accounts:providers.unlinked'));
      case 'signOutDevices':
        await accounts.signOutDevices({ id: optionalField(form, 'id') });
        return done(t('accounts:devices.done'));
      default:
        await accounts.sendVerification();
        return sent('mail', t('accounts:verify.sent'));
    }
  });
}

export default function Security(): ReactElement {
  const security = useLoaderData<typeof loader>();
  return (
    <div className="grid grid-cols-1 gap-4">
      <EmailCard security={security} />
      <PhoneCard security={security} />
      <IdentityLinkCard status={security.identity} />
      <PasswordCard security={security} />
      <ConnectionsCard connections={security.connections} />
      <DevicesCard security={security} />
    </div>
  );
}
