import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { TokenForm } from '#app/features/accounts/token-form.tsx';
import { TokenList } from '#app/features/accounts/token-list.tsx';
import { PhotoCard, ProfileCard } from '#app/features/community/profiles/profile-forms.tsx';
import { saveProfile } from '#app/features/community/profiles/save.server.ts';
import { LanguagePicker, ThemePicker } from '#app/features/site/shell/preferences.tsx';
import { act, failureOf, field, load, requestOf, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { NewSecret } from '#app/ui/new-secret.tsx';

interface SettingsData {
  profile: Outputs['profiles']['mine'];
  favourites: Outputs['characters']['favourites'];
  tokens: Outputs['accounts']['listTokens'];
}

export function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<SettingsData> {
  return load(request, async () => ({
    profile: await api.profiles.mine(),
    favourites: await api.characters.favourites(),
    tokens: await api.accounts.listTokens(),
  }));
}

export function action({
  request,
  context,
}: ActionFunctionArgs): Promise<Outputs['accounts']['createToken'] | TypedResponse<Rejection>> {
  const { accounts } = context.api;
  return act(request, async (form) => {
    if (await saveProfile(context, form)) return redirectWithFlash('/settings', context.t('profiles:saved'));
    if (!form.has('revoke')) return accounts.createToken({ name: field(form, 'name'), ...requestOf(form) });
    return accounts.revokeToken({ id: field(form, 'revoke') }).then(
      () => redirectWithFlash('/settings', context.t('accounts:tokens.revoked')),
      (error: unknown) => redirectWithFlash('/settings', failureOf(error).message, 'error'),
    );
  });
}

export default function GeneralSettings(): ReactElement {
  const { t } = useTranslation(['accounts', 'common']);
  const { profile, favourites, tokens } = useLoaderData<typeof loader>();
  const result = useActionResult<typeof action>();
  const created = result && 'token' in result ? result : undefined;
  const rejection = result && 'failure' in result && !result.values.intent ? result : undefined;

  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
      <ProfileCard profile={profile} />
      <PhotoCard profile={profile} favourites={favourites} />
      <Card as="section" title={t('common:language.label')} className="[&_form]:-mx-3">
        <LanguagePicker />
      </Card>
      <Card as="section" title={t('common:theme.label')} className="[&_form]:-mx-3">
        <ThemePicker />
      </Card>
      <Card as="section" title={t('tastes.title')} className="sm:col-span-2">
        <ButtonLink to="/tastes">{t('tastes.change')}</ButtonLink>
      </Card>
      <Card as="section" id="tokens" title={t('tokens.title')} className="sm:col-span-2">
        <div className="space-y-5">
          <p className="text-text-3">{t('tokens.intro')}</p>
          {/* A new key empties the form once a token has been made. */}
          <TokenForm key={tokens[0]?.id} rejection={rejection} />
          {created && (
            <NewSecret
              title={t('tokens.created', { name: created.name })}
              hint={t('tokens.shownOnce')}
              secret={created.token}
            />
          )}
          <TokenList tokens={tokens} />
        </div>
      </Card>
    </div>
  );
}
