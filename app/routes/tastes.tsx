import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { act, load } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { ChoiceChips } from '#app/ui/choice-chips.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { characterTags } from '#domain/characters/tags.ts';
import { discoveryRules, tasteGenres } from '#domain/community/discovery.ts';

export const handle: RouteHandle = { i18n: ['discovery', 'characters', 'novels'] };
export const meta = pageMeta('discovery', (t) => t('tastes.title'));

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['discovery']['tastes']> {
  return load(request, () => context.api.discovery.tastes());
}

export function action({ request, context: { api, t } }: ActionFunctionArgs): Promise<Response> {
  return act(request, async (form) => {
    // The home page's button skips the question. From a stale tab, it must not wipe what was chosen since.
    if (!form.has('intent')) {
      if (!(await api.discovery.tastes())) await api.discovery.setTastes({});
      return redirect('/', 303);
    }
    const chosen = { tags: form.getAll('tags'), genres: form.getAll('genres') };
    await api.discovery.setTastes(chosen as Inputs['discovery']['setTastes']);
    return redirectWithFlash('/', t('discovery:tastes.saved'));
  });
}

export default function Tastes(): ReactElement {
  const { t } = useTranslation(['discovery', 'characters', 'novels']);
  const tastes = useLoaderData<typeof loader>();
  const options = {
    tags: characterTags.map((value) => ({ value, label: t(`characters:tags.${value}`) })),
    genres: tasteGenres.map((value) => ({ value, label: t(`novels:genres.${value}`) })),
  };
  return (
    <Page>
      <PageHeader title={t('tastes.title')} description={t('tastes.lead')} />
      <ActionForm intent="save" submit={t('tastes.save')} variant="red" className="max-w-3xl gap-y-8">
        {(_field, { values, failure }) =>
          (['tags', 'genres'] as const).map((name) => (
            <ChoiceChips
              key={name}
              name={name}
              label={t(`fields.${name}`)}
              hint={t('tastes.hint', { max: discoveryRules.tastes })}
              options={options[name]}
              defaultValues={(values ? values[name]?.split(',') : tastes?.[name]) ?? []}
              error={failure?.fields[name]}
            />
          ))
        }
      </ActionForm>
    </Page>
  );
}
