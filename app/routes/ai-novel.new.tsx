import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData, type ShouldRevalidateFunction } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ownFieldsOf, PlanFields } from '#app/features/projects/plan-fields.tsx';
import { projectsPath } from '#app/features/projects/project.ts';
import { NextButton, SetupFrame } from '#app/features/projects/setup-frame.tsx';
import { leaveStep, planOf } from '#app/features/projects/setup.server.ts';
import { actOnNovel } from '#app/features/studio/forms.server.ts';
import { fieldsOfForm, isBegun } from '#app/features/studio/novel-fields.ts';
import { NovelForm } from '#app/features/studio/novel-form.tsx';
import { useAutosave } from '#app/features/studio/use-autosave.ts';
import { field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { newId } from '#app/lib/new-id.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { Button } from '#app/ui/button.tsx';

export const handle: RouteHandle = { i18n: ['aiProjects', 'studio', 'novels'] };
export const meta = pageMeta('aiProjects', (t) => t('create'));

export function loader({
  request,
  context: { api },
}: LoaderFunctionArgs): Promise<NonNullable<Outputs['aiProjects']['draft']>> {
  return load(request, async () => (await api.aiProjects.draft()) ?? { id: newId(), fields: {} });
}

/** The draft keeps its id for as long as the form is open. */
export const shouldRevalidate: ShouldRevalidateFunction = () => false;

export function action({
  request,
  context: { api, t },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return actOnNovel(request, async (form) => {
    const draftId = field(form, 'draftId');
    if (field(form, 'intent') === 'draft') {
      await api.aiProjects.saveDraft({
        id: draftId,
        fields: { ...fieldsOfForm(form), ...ownFieldsOf(form) },
      });
      return redirectWithFlash(projectsPath, t('studio:drafts.saved'));
    }
    const { novelId } = await api.aiProjects.create({ ...(await planOf(form)), draftId });
    return leaveStep(api, { novelId, step: 'plan' }, form);
  });
}

export default function NewProject(): ReactElement {
  const { t } = useTranslation('studio');
  const draft = useLoaderData<typeof loader>();
  const rejection = useActionResult<typeof action>();
  const id = rejection?.values.draftId ?? draft.id;
  const form = { fields: rejection?.values ?? draft.fields, failure: rejection?.failure };
  const { changed, note } = useAutosave<Inputs['aiProjects']['saveDraft']>('aiProjects.saveDraft');
  return (
    <SetupFrame step="plan">
      <NovelForm
        {...form}
        extra={<PlanFields {...form} />}
        onChange={(fields, all) =>
          changed(isBegun(fields) ? { id, fields: { ...fields, ...ownFieldsOf(all) } } : undefined)
        }
      >
        <input type="hidden" name="draftId" value={id} />
        <NextButton step="plan" />
        <Button type="submit" name="intent" value="draft" variant="quiet" size="lg">
          {t('drafts.save')}
        </Button>
        <p role="status" className="type-small text-text-3">
          {note}
        </p>
      </NovelForm>
    </SetupFrame>
  );
}
