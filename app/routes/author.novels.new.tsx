import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { v4 as newId } from 'uuid';
import { settingsOf } from '#app/features/novels/studio/forms.server.ts';
import { fieldsOfForm } from '#app/features/novels/studio/novel-fields.ts';
import { begunNovel, NovelForm } from '#app/features/novels/studio/novel-form.tsx';
import { novelPath, studioPath } from '#app/features/novels/studio/paths.ts';
import { act, field, load, requestOf, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { endDraft, keepDraft } from '#app/lib/drafts/drafts.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { requireRole } from '#app/lib/require-role.server.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { DraftStatus } from '#app/ui/draft-form.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { useForm } from '#app/ui/use-form.ts';

export const handle: RouteHandle = { i18n: ['studio', 'novels'] };
export const meta = pageMeta('studio', (t) => t('list.create'));

/** The form that is under way. Saving it as a draft puts it aside under an id, and frees this one. */
const current = 'novel:new';

function keyOf(request: Request): string {
  const id = new URL(request.url).searchParams.get('draft') ?? '';
  return /^[\w-]{1,40}$/.test(id) ? `novel:${id}` : current;
}

export async function loader(args: LoaderFunctionArgs): Promise<Outputs['drafts']['get']> {
  const { request, context } = args;
  await requireRole(args, 'reader');
  return load(request, () => context.api.drafts.get({ key: keyOf(request) }));
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { api, t } = context;
  const key = keyOf(request);
  return act(request, async (form) => {
    const { requestId = newId() } = requestOf(form);
    if (field(form, 'intent') === 'draft') {
      await keepDraft(context, key === current ? `novel:${requestId}` : key, form, fieldsOfForm(form));
      if (key === current) await endDraft(context, key, form);
      return redirectWithFlash(studioPath, t('common:draft.saved'));
    }
    const { id } = await api.studio.novels.create({ ...(await settingsOf(form)), draftId: requestId });
    await endDraft(context, key, form);
    return redirectWithFlash(novelPath(id), t('studio:form.created'));
  });
}

function NewNovelForm({ draft }: { draft: Outputs['drafts']['get'] }): ReactElement {
  const { t } = useTranslation('studio');
  const form = useForm({ draft, once: true });
  return (
    <NovelForm form={form} read={begunNovel}>
      <Button type="submit" variant="red" size="lg" pending={form.pending}>
        {t('form.create')}
      </Button>
      <Button type="submit" name="intent" value="draft" variant="quiet" size="lg">
        {t('drafts.save')}
      </Button>
      <DraftStatus />
    </NovelForm>
  );
}

export default function NewNovel(): ReactElement {
  const { t } = useTranslation('studio');
  const draft = useLoaderData<typeof loader>();
  return (
    <Page canvas>
      <PageHeader title={t('form.heading')} description={t('form.lead')} />
      <NewNovelForm key={draft.key} draft={draft} />
    </Page>
  );
}
