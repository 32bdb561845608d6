import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { fieldsOfNovel, type StudioNovel } from '#app/features/novels/studio/novel-fields.ts';
import { NovelForm } from '#app/features/novels/studio/novel-form.tsx';
import { PlanFields } from '#app/features/writing/projects/plan-fields.tsx';
import { stepDraftKey, useProject, type Project } from '#app/features/writing/projects/project.ts';
import { NextButton, setupForm, SetupFrame } from '#app/features/writing/projects/setup-frame.tsx';
import { leaveStep, loadStepDraft, planOf } from '#app/features/writing/projects/setup.server.ts';
import { act, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { endDraft, freshen } from '#app/lib/drafts/drafts.server.ts';
import { DraftStatus } from '#app/ui/draft-form.tsx';
import { useForm } from '#app/ui/use-form.ts';
import type { Fields } from '#domain/base/drafts.ts';

function storedPlan({ goal, targetAge, length }: Project, novel: StudioNovel): Fields {
  return { ...fieldsOfNovel(novel), goal, targetAge, length };
}

export function loader(args: LoaderFunctionArgs): Promise<Outputs['drafts']['get']> {
  return loadStepDraft(args, 'plan');
}

export function action({
  request,
  params: { novelId = '' },
  context,
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { api } = context;
  return act(request, async (form) => {
    const project = await api.aiProjects.get({ novelId });
    freshen(context, form, storedPlan(project, await api.studio.novels.get({ id: novelId })));
    await api.aiProjects.update({ ...(await planOf(form)), novelId });
    await endDraft(context, stepDraftKey('plan', project.id), form);
    return leaveStep(api, { novelId, step: 'plan' }, form);
  });
}

export default function PlanStep(): ReactElement {
  const { project, novel } = useProject();
  const stored = storedPlan(project, novel);
  const form = useForm({ draft: useLoaderData<typeof loader>(), stored });
  return (
    <SetupFrame step="plan" project={project}>
      <NovelForm
        id={setupForm}
        form={form}
        cover={novel.cover}
        extra={<PlanFields fields={form.values ?? stored} failure={form.failure} />}
      >
        <NextButton step="plan" project={project} />
        <DraftStatus />
      </NovelForm>
    </SetupFrame>
  );
}
