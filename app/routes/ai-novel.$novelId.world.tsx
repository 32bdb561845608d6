import type { ActionFunctionArgs, TypedResponse } from '@remix-run/node';
import { Form, useNavigation } from '@remix-run/react';
import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { backTo } from '#app/features/cast/cast.server.ts';
import { Working } from '#app/features/portraits/working.tsx';
import { AidNotes } from '#app/features/projects/aid-notes.tsx';
import { useProject } from '#app/features/projects/project.ts';
import { NextButton, setupForm, SetupFrame } from '#app/features/projects/setup-frame.tsx';
import { leaveStep } from '#app/features/projects/setup.server.ts';
import {
  choiceOf,
  typedWorldOf,
  WorldComparison,
  WorldFields,
} from '#app/features/projects/world-fields.tsx';
import { useAutosave } from '#app/features/studio/use-autosave.ts';
import { paymentOf } from '#app/features/wallet/payment.server.ts';
import { PriceDialog } from '#app/features/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/wallet/quote-label.tsx';
import { act, field, type Rejection } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';
import { redirectWithUndo } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useActionResult, useFocusOnFailure } from '#app/lib/submission.ts';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { projectLimits, worldSections } from '#domain/projects/vocabulary.ts';

export const handle: RouteHandle = { i18n: ['wallet', 'portraits'] };

export function action({
  request,
  params: { novelId = '' },
  context: { api, t },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    await api.aiProjects.saveWorld({ novelId, ...typedWorldOf(form) });
    // Leaving a comparison chooses nothing, and the AI's version goes on waiting.
    if (form.has('goto')) return leaveStep(api, { novelId, step: 'world' }, form);
    const intent = field(form, 'intent');
    if (!intent) {
      await api.aiProjects.enhanceWorld({ novelId, ...paymentOf(form) });
      return backTo(request);
    }
    const fromAi = worldSections.filter(
      (section) => intent !== 'keepCurrent' && field(form, choiceOf(section)) === 'ai',
    );
    const chosen = await api.aiProjects.chooseWorld({ novelId, fromAi });
    return redirectWithUndo(new URL(request.url).pathname, t('aiProjects:aid.chosen'), chosen);
  });
}

function Enhancer({ rejection }: { rejection?: Rejection }): ReactElement {
  const { t } = useTranslation('aiProjects');
  const { project, requestId } = useProject();
  const { quote, proposed, isUsedUp } = project.aids.world;
  const { formData } = useNavigation();
  const pending = formData !== undefined && !formData.has('goto') && !formData.has('intent');
  return (
    <Card className="grid grid-cols-1 gap-3">
      <input type="hidden" name="requestId" value={requestId} />
      <TextArea
        name="request"
        label={t('fields.request')}
        rows={2}
        limit={projectLimits.request}
        defaultValue={rejection?.values.request ?? project.worldRequest}
        error={rejection?.failure.fields.request}
      />
      {!isUsedUp && (
        <Button type="submit" variant="ai" icon={Sparkles} pending={pending} className="justify-self-start">
          {t(proposed ? 'aid.again' : 'world.action')}
          <QuoteLabel quote={quote} />
        </Button>
      )}
      <AidNotes project={project} aid="world" />
      <PriceDialog failure={rejection?.failure} title={t('world.confirm')} pending={pending} />
    </Card>
  );
}

export default function WorldStep(): ReactElement {
  const { t } = useTranslation('aiProjects');
  const { project } = useProject();
  const { work, proposed } = project.aids.world;
  const rejection = useActionResult<typeof action>();
  const { changed, note } = useAutosave<Inputs['aiProjects']['saveWorld']>('aiProjects.saveWorld');
  return (
    <SetupFrame step="world" project={project}>
      <Form
        id={setupForm}
        ref={useFocusOnFailure(rejection?.failure)}
        method="post"
        noValidate
        onChange={({ currentTarget }) =>
          changed({ novelId: project.id, ...typedWorldOf(new FormData(currentTarget)) })
        }
        onSubmit={() => changed(undefined)}
        className="grid grid-cols-1 gap-4"
      >
        {!rejection?.failure.quote && <FormError failure={rejection?.failure} />}
        {work?.status === 'running' ? (
          <Card>
            <Working message={t('world.running')} />
          </Card>
        ) : (
          <>
            {proposed ? (
              <WorldComparison world={project.world} proposed={proposed} />
            ) : (
              <WorldFields world={project.world} rejection={rejection} />
            )}
            <Enhancer rejection={rejection} />
          </>
        )}
        <div className="flex flex-wrap items-center gap-3">
          <NextButton step="world" project={project} />
          <p role="status" className="type-small text-text-3">
            {note}
          </p>
        </div>
      </Form>
    </SetupFrame>
  );
}
