import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { fieldsOfForm } from '#app/features/novels/studio/novel-fields.ts';
import { begunNovel, NovelForm } from '#app/features/novels/studio/novel-form.tsx';
import { ownFieldsOf, PlanFields } from '#app/features/writing/projects/plan-fields.tsx';
import { projectDraftKey, projectsPath } from '#app/features/writing/projects/project.ts';
import { NextButton, SetupFrame } from '#app/features/writing/projects/setup-frame.tsx';
import { leaveStep, planOf } from '#app/features/writing/projects/setup.server.ts';
import { act, field, load, requestOf, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { endDraft, keepDraft } from '#app/lib/drafts/drafts.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { DraftStatus } from '#app/ui/draft-form.tsx';
import { useForm } from '#app/ui/use-form.ts';

export const handle: RouteHandle = { i18n: ['aiProjects', 'studio', 'novels'] };
export const meta = pageMeta('aiProjects', (t) => t('create'));

export function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<Outputs['drafts']['get']> {
  return load(request, () => api.drafts.get({ key: projectDraftKey }));
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { api, t } = context;
  return act(request, async (form) => {
    if (field(form, 'intent') === 'draft') {
      await keepDraft(context, projectDraftKey, form, { ...fieldsOfForm(form), ...ownFieldsOf(form) });
      return redirectWithFlash(projectsPath, t('common:draft.saved'));
    }
    const { novelId } = await api.aiProjects.create({
      ...(await planOf(form)),
      draftId: requestOf(form).requestId,
    });
    await endDraft(context, projectDraftKey, form);
    return leaveStep(api, { novelId, step: 'plan' }, form);
  });
}

export default function NewProject(): ReactElement {
  const { t } = useTranslation('studio');
  const form = useForm({ draft: useLoaderData<typeof loader>(), once: true });
  return (
    <SetupFrame step="plan">
      <NovelForm
        form={form}
        read={begunNovel}
        extra={<PlanFields fields={form.values ?? {}} failure={form.failure} />}
      >
        <NextButton step="plan" />
        <Button type="submit" name="intent" value="draft" variant="quiet" size="lg">
          {t('drafts.save')}
        </Button>
        <DraftStatus />
      </NovelForm>
    </SetupFrame>
  );
}
