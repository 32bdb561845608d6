import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData, type ShouldRevalidateFunction } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { actOnNovel, settingsOf } from '#app/features/studio/forms.server.ts';
import { fieldsOfForm, isBegun, type NovelFields } from '#app/features/studio/novel-fields.ts';
import { NovelForm } from '#app/features/studio/novel-form.tsx';
import { novelPath, studioPath } from '#app/features/studio/paths.ts';
import { useAutosave } from '#app/features/studio/use-autosave.ts';
import { field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { newId } from '#app/lib/new-id.ts';
import { requireRole } from '#app/lib/require-role.server.ts';
import { useActionResult, useSubmitting } from '#app/lib/submission.ts';
import { Button } from '#app/ui/button.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['studio', 'novels'] };
export const meta = pageMeta('studio', (t) => t('list.create'));

export async function loader(args: LoaderFunctionArgs): Promise<{ id: string; fields: NovelFields }> {
  const { request, context } = args;
  await requireRole(args, 'author');
  const wanted = new URL(request.url).searchParams.get('draft');
  const drafts = await load(request, () => context.api.studio.novelDrafts.list());
  return drafts.find(({ id }) => id === wanted) ?? { id: newId(), fields: {} };
}

/** The draft keeps its id for as long as the form is open. */
export const shouldRevalidate: ShouldRevalidateFunction = ({ currentUrl, nextUrl }) =>
  currentUrl.search !== nextUrl.search;

export function action({
  request,
  context: { api, t },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return actOnNovel(request, async (form) => {
    const draftId = field(form, 'draftId');
    if (field(form, 'intent') === 'draft') {
      await api.studio.novelDrafts.save({ id: draftId, fields: fieldsOfForm(form) });
      return redirectWithFlash(studioPath, t('studio:drafts.saved'));
    }
    const { id } = await api.studio.novels.create({ ...(await settingsOf(form)), draftId });
    return redirectWithFlash(novelPath(id), t('studio:form.created'));
  });
}

export default function NewNovel(): ReactElement {
  const { t } = useTranslation('studio');
  const draft = useLoaderData<typeof loader>();
  const rejection = useActionResult<typeof action>();
  const id = rejection?.values.draftId ?? draft.id;
  const { changed, note } = useAutosave<Inputs['studio']['novelDrafts']['save']>('studio.novelDrafts.save');
  return (
    <Page canvas>
      <PageHeader title={t('form.heading')} description={t('form.lead')} />
      <NovelForm
        key={id}
        fields={rejection?.values ?? draft.fields}
        failure={rejection?.failure}
        onChange={(fields) => changed(isBegun(fields) ? { id, fields } : undefined)}
      >
        <input type="hidden" name="draftId" value={id} />
        <Button type="submit" variant="red" size="lg" pending={useSubmitting()}>
          {t('form.create')}
        </Button>
        <Button type="submit" name="intent" value="draft" variant="quiet" size="lg">
          {t('drafts.save')}
        </Button>
        <p role="status" className="type-small text-text-3">
          {note}
        </p>
      </NovelForm>
    </Page>
  );
}
