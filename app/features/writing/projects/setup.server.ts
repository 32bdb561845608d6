import { redirect, type AppLoadContext, type LoaderFunctionArgs, type TypedResponse } from '@remix-run/node';
import { settingsOf } from '#app/features/novels/studio/forms.server.ts';
import { field, load } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import { setupSteps, type SetupStep } from '#domain/writing/vocabulary.ts';
import { ownFieldsOf } from './plan-fields.tsx';
import { projectPath, stepDraftKey, type DraftedStep } from './project.ts';

type Plan = Inputs['aiProjects']['create'];

export async function planOf(form: FormData): Promise<Plan> {
  return { ...(await settingsOf(form)), ...ownFieldsOf(form) } as Plan;
}

/** Goes to the step that `goto` names, or else to the project's page. Going forward finishes this step. */
export async function leaveStep(
  api: AppLoadContext['api'],
  { novelId, step }: { novelId: string; step: SetupStep },
  form: FormData,
): Promise<TypedResponse<never>> {
  const next = setupSteps.find((name) => name === field(form, 'goto'));
  if (!next || setupSteps.indexOf(next) > setupSteps.indexOf(step))
    await api.aiProjects.finishStep({ novelId, step });
  return redirect(next ? `${projectPath(novelId)}/${next}` : projectPath(novelId), 303);
}

/** A step's changes wait in a draft until its form is sent. */
export function loadStepDraft(
  { request, params: { novelId = '' }, context: { api } }: LoaderFunctionArgs,
  step: DraftedStep,
): Promise<Outputs['drafts']['get']> {
  return load(request, async () => {
    const { id } = await api.aiProjects.get({ novelId });
    return api.drafts.get({ key: stepDraftKey(step, id) });
  });
}
