import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CreationForm } from '#app/features/creation/creation-form.tsx';
import { paymentOf } from '#app/features/wallet/payment.server.ts';
import { act, field, load, numberField, optionalField, type Rejection } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { newId } from '#app/lib/new-id.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import type { Quote } from '#domain/money.ts';

export const handle: RouteHandle = { i18n: ['characters', 'personalities', 'wallet'] };
export const meta = pageMeta('characters', (t) => t('createAction'));

interface CreateData {
  requestId: string;
  quote: Quote;
  slots: Outputs['characters']['slots'];
  /** What a failed generation was asked for. */
  earlier: Record<string, string>;
}

export function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<CreateData> {
  const search = new URL(request.url).searchParams;
  if (search.get('saved') === 'true') throw redirect('/characters');
  if (search.has('chat')) throw redirect(`/chat/${encodeURIComponent(field(search, 'chat'))}`);
  const retry = optionalField(search, 'retry');
  return load(request, async () => {
    const input = retry ? (await api.generations.get({ id: retry })).input : {};
    return {
      requestId: newId(),
      quote: await api.characters.creationQuote(),
      slots: await api.characters.slots(),
      earlier: Object.fromEntries(Object.entries(input).map(([name, value]) => [name, String(value)])),
    };
  });
}

export function action({ request, context: { api } }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    const { generationId } = await api.characters.create({
      ...paymentOf(form),
      personality: field(form, 'personality'),
      name: field(form, 'name'),
      age: numberField(form, 'age'),
      gender: field(form, 'gender'),
      relationship: optionalField(form, 'relationship'),
      whenFull: optionalField(form, 'whenFull'),
    } as Inputs['characters']['create']);
    if (!form.has('live')) await api.generations.get({ id: generationId, waitSeconds: 20 });
    return redirect(`/character/generating/${generationId}`, 303);
  });
}

export default function CreateCharacter(): ReactElement {
  const { t } = useTranslation('characters');
  const { earlier, ...form } = useLoaderData<typeof loader>();
  const rejection = useActionResult<typeof action>();
  return (
    <Page canvas>
      <PageHeader title={t('create.heading')} description={t('create.lead')} />
      <CreationForm {...form} values={rejection?.values ?? earlier} failure={rejection?.failure} />
    </Page>
  );
}
