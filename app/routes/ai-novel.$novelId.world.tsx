import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import { backTo } from '#app/features/characters/cast/cast.server.ts';
import { Working } from '#app/features/characters/portraits/working.tsx';
import { AidNotes } from '#app/features/writing/projects/aid-notes.tsx';
import { stepDraftKey, useProject, type Project } from '#app/features/writing/projects/project.ts';
import { NextButton, setupForm, SetupFrame } from '#app/features/writing/projects/setup-frame.tsx';
import { leaveStep, loadStepDraft } from '#app/features/writing/projects/setup.server.ts';
import {
  choiceOf,
  typedWorldOf,
  WorldComparison,
  WorldFields,
} from '#app/features/writing/projects/world-fields.tsx';
import { act, field, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { endDraft, freshen } from '#app/lib/drafts/drafts.server.ts';
import { redirectWithUndo } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { DraftForm, DraftStatus } from '#app/ui/draft-form.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { useForm, type FormHandle } from '#app/ui/use-form.ts';
import type { Fields } from '#domain/base/drafts.ts';
import { projectLimits, worldSections } from '#domain/writing/vocabulary.ts';

export const handle: RouteHandle = { i18n: ['wallet', 'portraits'] };

const storedWorld = ({ world, worldRequest }: Project): Fields => ({ ...world, request: worldRequest });

export function loader(args: LoaderFunctionArgs): Promise<Outputs['drafts']['get']> {
  return loadStepDraft(args, 'world');
}

export function action({
  request,
  params: { novelId = '' },
  context,
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { api, t } = context;
  return act(request, async (form) => {
    const project = await api.aiProjects.get({ novelId });
    freshen(context, form, storedWorld(project));
    await api.aiProjects.saveWorld({ novelId, ...typedWorldOf(form) });
    await endDraft(context, stepDraftKey('world', project.id), form);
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

function Enhancer({ form: { field, failure, sending } }: { form: FormHandle }): ReactElement {
  const { t } = useTranslation('aiProjects');
  const { project } = useProject();
  const { quote, proposed, isUsedUp } = project.aids.world;
  const pending = sending !== undefined && !sending.has('goto') && !sending.has('intent');
  return (
    <Card className="grid grid-cols-1 gap-3">
      <TextArea {...field('request')} label={t('fields.request')} rows={2} limit={projectLimits.request} />
      {!isUsedUp && (
        <Button type="submit" variant="ai" icon={Sparkles} pending={pending} className="justify-self-start">
          {t(proposed ? 'aid.again' : 'world.action')}
          <QuoteLabel quote={quote} />
        </Button>
      )}
      <AidNotes project={project} aid="world" />
      <PriceDialog failure={failure} title={t('world.confirm')} pending={pending} />
    </Card>
  );
}

export default function WorldStep(): ReactElement {
  const { t } = useTranslation('aiProjects');
  const { project } = useProject();
  const { work, proposed } = project.aids.world;
  const form = useForm({ draft: useLoaderData<typeof loader>(), stored: storedWorld(project), once: true });
  return (
    <SetupFrame step="world" project={project}>
      <DraftForm id={setupForm} form={form} className="grid grid-cols-1 gap-4">
        {!form.failure?.quote && <FormError failure={form.failure} />}
        {work?.status === 'running' ? (
          <Card>
            <Working message={t('world.running')} />
          </Card>
        ) : (
          <>
            {proposed ? (
              <WorldComparison world={project.world} proposed={proposed} />
            ) : (
              <WorldFields field={form.field} />
            )}
            <Enhancer form={form} />
          </>
        )}
        <div className="action-bar flex flex-wrap items-center gap-x-3">
          <NextButton step="world" project={project} />
          <DraftStatus />
        </div>
      </DraftForm>
    </SetupFrame>
  );
}
