import type { ActionFunctionArgs, TypedResponse } from '@remix-run/node';
import type { ReactElement } from 'react';
import { PlanFields } from '#app/features/projects/plan-fields.tsx';
import { useProject } from '#app/features/projects/project.ts';
import { NextButton, setupForm, SetupFrame } from '#app/features/projects/setup-frame.tsx';
import { leaveStep, planOf } from '#app/features/projects/setup.server.ts';
import { actOnNovel } from '#app/features/studio/forms.server.ts';
import { fieldsOfNovel } from '#app/features/studio/novel-fields.ts';
import { NovelForm } from '#app/features/studio/novel-form.tsx';
import type { Rejection } from '#app/lib/action.server.ts';
import { useActionResult } from '#app/lib/submission.ts';

export function action({
  request,
  params: { novelId = '' },
  context: { api },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return actOnNovel(request, async (form) => {
    await api.aiProjects.update({ ...(await planOf(form)), novelId });
    return leaveStep(api, { novelId, step: 'plan' }, form);
  });
}

export default function PlanStep(): ReactElement {
  const { project, novel } = useProject();
  const rejection = useActionResult<typeof action>();
  const failure = rejection?.failure;
  return (
    <SetupFrame step="plan" project={project}>
      <NovelForm
        id={setupForm}
        fields={rejection?.values ?? fieldsOfNovel(novel)}
        cover={novel.cover}
        failure={failure}
        extra={<PlanFields fields={rejection?.values ?? project} failure={failure} />}
      >
        <NextButton step="plan" project={project} />
      </NovelForm>
    </SetupFrame>
  );
}
