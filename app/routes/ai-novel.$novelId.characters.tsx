import type { ActionFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { backTo, changeCast } from '#app/features/characters/cast/cast.server.ts';
import { Members } from '#app/features/characters/cast/members.tsx';
import { castTexts, type CastData } from '#app/features/characters/cast/types.ts';
import { ProjectRelationships } from '#app/features/writing/projects/project-relationships.tsx';
import { useProject } from '#app/features/writing/projects/project.ts';
import { NextButton, setupForm, SetupFrame } from '#app/features/writing/projects/setup-frame.tsx';
import { leaveStep } from '#app/features/writing/projects/setup.server.ts';
import { Suggestions } from '#app/features/writing/projects/suggestions.tsx';
import { act, field, type Rejection } from '#app/lib/action.server.ts';
import { redirectWithUndo } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { useForm } from '#app/ui/use-form.ts';

export { loadCast as loader } from '#app/features/characters/cast/cast.server.ts';

export const handle: RouteHandle = { i18n: [...castTexts, 'portraits'] };

export function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const {
    request,
    params: { novelId = '' },
    context: { api, t },
  } = args;
  return act(request, async (form) => {
    switch (field(form, 'intent')) {
      case 'leave':
        return leaveStep(api, { novelId, step: 'characters' }, form);
      case 'suggest':
        await api.aiProjects.suggestCharacters({ novelId });
        break;
      case 'generate':
        await api.aiProjects.generateRelationships({ novelId, ...paymentOf(form) });
        break;
      case 'choose': {
        const version = field(form, 'version') === 'ai' ? 'ai' : 'current';
        const chosen = await api.aiProjects.chooseRelationships({ novelId, version });
        return redirectWithUndo(new URL(request.url).pathname, t('aiProjects:aid.chosen'), chosen);
      }
      default:
        return changeCast(args, form);
    }
    return backTo(request);
  });
}

export default function CharactersStep(): ReactElement {
  const { project } = useProject();
  const data = useLoaderData<CastData>();
  const form = useForm({ intent: 'leave' });
  return (
    <SetupFrame step="characters" project={project}>
      <div className="grid grid-cols-1 gap-4">
        <FormError failure={form.failure} />
        <Members data={data} />
        <Suggestions data={data} />
        <ProjectRelationships cast={data.cast} />
        <Form id={setupForm} form={form} className="action-bar flex">
          <NextButton step="characters" project={project} />
        </Form>
      </div>
    </SetupFrame>
  );
}
