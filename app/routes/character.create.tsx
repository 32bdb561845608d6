import {
  json,
  redirect,
  type ActionFunctionArgs,
  type AppLoadContext,
  type LoaderFunctionArgs,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { PenLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { draftKey } from '#app/features/characters/creation/steps.ts';
import { retryCreation, settleAside, submitWizard } from '#app/features/characters/creation/wizard.server.ts';
import { Wizard, type WizardData } from '#app/features/characters/creation/wizard.tsx';
import { act, field, load } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['characters', 'personalities', 'creation', 'profile', 'wallet'] };
export const meta = pageMeta('characters', (t) => t('createAction'));

async function accountOf(api: AppLoadContext['api']): Promise<WizardData['account']> {
  if (!(await api.site.shell()).viewer) return null;
  const quotes = {
    normal: await api.characters.creationQuote(),
    trpg: await api.characters.creationQuote({ trpg: true }),
  };
  return { quotes, slots: await api.characters.slots() };
}

export function loader({ request, context: { api, t } }: LoaderFunctionArgs): Promise<WizardData | Response> {
  const { pathname, search, searchParams } = new URL(request.url);
  if (searchParams.get('saved') === 'true') throw redirect('/characters');
  if (searchParams.has('chat')) throw redirect(`/chat/${encodeURIComponent(field(searchParams, 'chat'))}`);
  return load(request, async () => {
    const account = await accountOf(api);
    const { moved } = account ? await api.drafts.claim() : { moved: 0 };
    if (moved > 0) return redirectWithFlash(pathname + search, t('creation:draftsMoved', { count: moved }));
    return {
      draft: await api.drafts.get({ key: draftKey }),
      asides: account ? await api.drafts.list({ kind: 'character' }) : [],
      account,
    };
  });
}

export function action({ request, context }: ActionFunctionArgs): Promise<Response> {
  return act(request, async (form) => {
    if (form.has('retry')) return retryCreation(context.api, field(form, 'retry'));
    if (form.has('aside')) return settleAside(context, form);
    const answer = await submitWizard(context, form);
    return 'failure' in answer ? json(answer, 400) : answer;
  });
}

export default function CreateCharacter(): ReactElement {
  const { t } = useTranslation('characters');
  return (
    <Page canvas className="-mt-3 sm:-mt-6">
      <Wizard {...useLoaderData<WizardData>()} />
      <p className="mt-6 text-center">
        <ButtonLink to="/character/write" variant="quiet" icon={PenLine}>
          {t('writeInstead')}
        </ButtonLink>
      </p>
    </Page>
  );
}
