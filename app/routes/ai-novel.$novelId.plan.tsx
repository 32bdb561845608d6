import { redirect, type ActionFunctionArgs, type TypedResponse } from '@remix-run/node';
import { Form } from '@remix-run/react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ownFieldsOf, PlanFields } from '#app/features/projects/plan-fields.tsx';
import { projectPath, useProject } from '#app/features/projects/project.ts';
import { NextButton, setupForm, SetupFrame } from '#app/features/projects/setup-frame.tsx';
import { leaveStep, planOf } from '#app/features/projects/setup.server.ts';
import { actOnNovel } from '#app/features/studio/forms.server.ts';
import { fieldsOfNovel } from '#app/features/studio/novel-fields.ts';
import { NovelForm } from '#app/features/studio/novel-form.tsx';
import { useAutosave } from '#app/features/studio/use-autosave.ts';
import { field, type Rejection } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { Notice } from '#app/ui/notice.tsx';

const discardForm = 'discard';

export function action({
  request,
  params: { novelId = '' },
  context: { api },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return actOnNovel(request, async (form) => {
    if (field(form, 'intent') === 'discard') {
      await api.aiProjects.saveEdits({ novelId, fields: {} });
      return redirect(projectPath(novelId), 303);
    }
    await api.aiProjects.update({ ...(await planOf(form)), novelId });
    return leaveStep(api, { novelId, step: 'plan' }, form);
  });
}

/** Only what differs is kept, so that a later change in the novel's settings is not hidden by it. */
function changesTo(
  saved: Record<string, string | undefined>,
  typed: Record<string, string>,
): Record<string, string> {
  return Object.fromEntries(Object.entries(typed).filter(([name, value]) => value !== saved[name]));
}

export default function PlanStep(): ReactElement {
  const { t } = useTranslation('aiProjects');
  const { project, novel } = useProject();
  const rejection = useActionResult<typeof action>();
  const { changed, note } = useAutosave<Inputs['aiProjects']['saveEdits']>('aiProjects.saveEdits');
  const { id: novelId, goal, targetAge, length, edits } = project;
  const saved = { ...fieldsOfNovel(novel), goal, targetAge, length };
  const [isRestored] = useState(Object.keys(changesTo(saved, edits)).length > 0);
  const form = { fields: rejection?.values ?? { ...saved, ...edits }, failure: rejection?.failure };
  return (
    <SetupFrame step="plan" project={project}>
      {isRestored && (
        <Notice tone="grey" className="mb-4">
          {t('edits.restored')}{' '}
          <button type="submit" form={discardForm} className="font-bold underline">
            {t('edits.discard')}
          </button>
        </Notice>
      )}
      <Form id={discardForm} method="post" onSubmit={() => changed(undefined)}>
        <input type="hidden" name="intent" value="discard" />
      </Form>
      <NovelForm
        id={setupForm}
        {...form}
        cover={novel.cover}
        extra={<PlanFields {...form} />}
        onSubmit={() => changed(undefined)}
        onChange={(fields, all) =>
          changed({ novelId, fields: changesTo(saved, { ...fields, ...ownFieldsOf(all) }) })
        }
      >
        <NextButton step="plan" project={project} />
        <p role="status" className="type-small text-text-3">
          {note}
        </p>
      </NovelForm>
    </SetupFrame>
  );
}
