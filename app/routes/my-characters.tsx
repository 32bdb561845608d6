import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { Form, Link, useLoaderData } from '@remix-run/react';
import { Library } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CharacterGrid } from '#app/features/characters/character-grid.tsx';
import { CreateLink } from '#app/features/characters/create-link.tsx';
import { act, field, load, optionalField, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { Button } from '#app/ui/button.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['characters', 'personalities'] };
export const meta = pageMeta('characters', (t) => t('vault.title'));

interface VaultData {
  page: Outputs['characters']['mine'];
  slots: Outputs['characters']['slots'];
  running: Outputs['generations']['running'];
}

export function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<VaultData> {
  const cursor = optionalField(new URL(request.url).searchParams, 'cursor');
  return load(request, async () => ({
    running: (await api.generations.running()).filter(({ kind }) => kind === 'character'),
    page: await api.characters.mine({ cursor }),
    slots: await api.characters.slots(),
  }));
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    await context.api.characters.setActive({
      id: field(form, 'id'),
      isActive: field(form, 'isActive') === 'true',
    });
    return redirect(`/my-characters${new URL(request.url).search}`, 303);
  });
}

export default function Vault(): ReactElement {
  const { t } = useTranslation('characters');
  const { page, slots, running } = useLoaderData<typeof loader>();
  const failure = useActionResult<typeof action>()?.failure;
  return (
    <Page>
      <PageHeader
        title={t('vault.title')}
        description={t(slots.max === null ? 'vault.slotsUnlimited' : 'vault.slots', {
          used: slots.used,
          max: slots.max,
        })}
        action={<CreateLink />}
      />
      {failure && (
        <Notice tone="danger" className="mb-6">
          {failure.message}
        </Notice>
      )}
      {running.map(({ id, input }) => (
        <Notice key={id} tone="ai" className="mb-6">
          {t('vault.generating', { name: input.name })}{' '}
          <Link to={`/character/generating/${id}`} className="font-bold underline">
            {t('vault.watch')}
          </Link>
        </Notice>
      ))}
      {page.items.length === 0 && <EmptyState icon={Library} title={t('vault.empty')} />}
      <CharacterGrid
        {...page}
        controls={({ id, isActive }) => (
          <Form method="post" preventScrollReset className="mt-2 grid">
            <input type="hidden" name="id" value={id} />
            <Button type="submit" name="isActive" value={String(!isActive)}>
              {t(isActive ? 'vault.deactivate' : 'vault.activate')}
            </Button>
          </Form>
        )}
      />
    </Page>
  );
}
