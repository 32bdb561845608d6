import {
  json,
  redirect,
  type ActionFunctionArgs,
  type AppLoadContext,
  type LoaderFunctionArgs,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { blankDraft, draftOf } from '#app/features/creation/steps.ts';
import { retryCreation, submitWizard } from '#app/features/creation/wizard.server.ts';
import { Wizard, type WizardData } from '#app/features/creation/wizard.tsx';
import { act, field, load, type Rejection } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { newId } from '#app/lib/new-id.ts';
import { useActionResult } from '#app/lib/submission.ts';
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
    const { values, canClaim } = await api.characters.draft();
    const { moved } = canClaim ? await api.characters.claimDraft() : { moved: 0 };
    if (moved > 0) return redirectWithFlash(pathname + search, t('creation:draftsMoved', { count: moved }));
    return {
      stored: { ...blankDraft, ...values },
      hasDraft: Object.keys(values).some((name) => name !== 'edition'),
      requestId: newId(),
      account: await accountOf(api),
    };
  });
}

export function action({ request, context }: ActionFunctionArgs): Promise<Response> {
  return act(request, async (form) => {
    if (form.has('retry')) return retryCreation(context.api, field(form, 'retry'));
    const answer = await submitWizard(context, form);
    return 'failure' in answer ? json(answer, 400) : answer;
  });
}

export default function CreateCharacter(): ReactElement {
  const data = useLoaderData<WizardData>();
  const rejection = useActionResult<() => Rejection>();
  return (
    <Page canvas className="-mt-3 sm:-mt-6">
      <Wizard
        key={data.stored.edition}
        {...data}
        stored={{ ...data.stored, ...draftOf(Object.entries(rejection?.values ?? {})) }}
        failure={rejection?.failure}
      />
    </Page>
  );
}
