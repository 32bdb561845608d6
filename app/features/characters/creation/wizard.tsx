import { useSearchParams } from '@remix-run/react';
import { Dices, RotateCcw } from 'lucide-react';
import { useEffect, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import type { Outputs } from '#app/lib/api.ts';
import { adoptTabDraft } from '#app/lib/drafts/tab-drafts.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { DraftForm, DraftStatus } from '#app/ui/draft-form.tsx';
import { Form } from '#app/ui/form.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { ScriptMarker } from '#app/ui/script-marker.tsx';
import { toast } from '#app/ui/toast.ts';
import { useForm } from '#app/ui/use-form.ts';
import { fieldsOf } from '#domain/base/drafts.ts';
import type { Failure } from '#domain/failure.ts';
import type { Quote } from '#domain/money.ts';
import { errorAt } from '../error-at.ts';
import { CompletionStep } from './completion-step.tsx';
import { AppearanceStep, BackgroundStep, BasicsStep, RelationshipStep, SpeechStep } from './detail-steps.tsx';
import { PersonalityStep } from './personality-step.tsx';
import { Preview } from './preview.tsx';
import { Stepper } from './stepper.tsx';
import { blankDraft, draftOf, isAskedOn, lastStep, stepOf, steps, toStep, type Draft } from './steps.ts';

export interface WizardData {
  draft: Outputs['drafts']['get'];
  /** Drafts that another has replaced. */
  asides: Outputs['drafts']['list'];
  /** Null for a guest. */
  account: { quotes: { normal: Quote; trpg: Quote }; slots: Outputs['characters']['slots'] } | null;
}

const bodies = {
  personality: PersonalityStep,
  basics: BasicsStep,
  relationship: RelationshipStep,
  appearance: AppearanceStep,
  background: BackgroundStep,
  speech: SpeechStep,
  completion: CompletionStep,
};

/** A refusal shows the first step at fault, and a price the last step. */
function useStep(failure: Failure | undefined): number {
  const asked = toStep(useSearchParams()[0].get('step'));
  const faulty = Object.keys(failure?.fields ?? {}).map(stepOf);
  if (faulty.length > 0) return Math.min(...faulty);
  return failure?.quote ? lastStep : asked;
}

function StartOver(): ReactElement {
  const { t } = useTranslation('creation');
  return (
    <Menu label={t('reset.action')} trigger={<RotateCcw size={20} />}>
      <div className="grid gap-2 p-2">
        <p className="text-sm">{t('reset.warning')}</p>
        <Button type="submit" name="intent" value="reset" variant="soft">
          {t('reset.action')}
        </Button>
      </div>
    </Menu>
  );
}

function ResumeNotice({ step }: { step: number }): ReactElement {
  const { t } = useTranslation('creation');
  return (
    <Notice title={t('resume.title')}>
      <p>{t('resume.note')}</p>
      <div className="mt-3 flex flex-wrap gap-2">
        <Button type="submit" name="goto" value={step} variant="ink">
          {t('resume.continue')}
        </Button>
        <Button type="submit" name="intent" value="reset">
          {t('resume.startOver')}
        </Button>
      </div>
    </Notice>
  );
}

function Aside({ draft: { key, fields } }: Pick<WizardData, 'draft'>): ReactElement {
  const { t } = useTranslation(['creation', 'common']);
  const form = useForm({ hidden: { aside: key } });
  return (
    <Notice
      tone="grey"
      title={t('aside.title', { name: fields.name || t('aside.unnamed') })}
      className="mb-4"
    >
      <Form form={form} className="mt-2 flex flex-wrap gap-2">
        <Button type="submit" name="resume" value="1" variant="ink">
          {t('aside.resume')}
        </Button>
        <Button type="submit">{t('common:draft.discard')}</Button>
      </Form>
    </Notice>
  );
}

const read = (form: HTMLFormElement): Draft => draftOf(fieldsOf(new FormData(form)));

export function Wizard({ asides, ...data }: WizardData): ReactElement {
  return (
    <>
      {asides.map((aside) => (
        <Aside key={aside.key} draft={aside} />
      ))}
      <Steps {...data} />
    </>
  );
}

function Steps({ draft: saved, account }: Omit<WizardData, 'asides'>): ReactElement {
  const { t } = useTranslation(['creation', 'characters']);
  const form = useForm({ draft: saved, once: true });
  const { failure, pending, round, values } = form;
  const [typed, setTyped] = useState<{ round: number; draft: Draft }>();
  const draft = typed?.round === round ? typed.draft : { ...blankDraft, ...draftOf(values ?? {}) };
  const asksForNew = useSearchParams()[0].get('new') === 'true';
  const step = useStep(failure);
  const { name } = steps[step - 1] ?? steps[0];
  const next = steps[step];
  const Body = bodies[name];
  const forward = next ? { name: 'goto', value: step + 1 } : {};

  const remember = ({ currentTarget }: FormEvent<HTMLFormElement>): void =>
    setTyped({ round, draft: read(currentTarget) });

  const heading = useRef<HTMLHeadingElement>(null);
  const shownStep = useRef(step);
  useEffect(() => {
    if (shownStep.current !== step && !failure) heading.current?.focus({ preventScroll: true });
    shownStep.current = step;
  }, [step, failure]);

  return (
    <DraftForm
      form={form}
      read={read}
      prepare={(device) => adoptTabDraft('inyeon-wizard', JSON.parse, device, saved.version)}
      resumesQuietly
      onChange={remember}
      onSubmit={remember}
      className="group/wizard grid grid-cols-1 gap-6"
    >
      {/* Enter presses the first button, which must be the one that goes on. */}
      <button type="submit" {...forward} hidden />
      {asksForNew && values && <ResumeNotice step={step} />}
      <Stepper current={step} />
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,1fr)_21rem] lg:gap-12">
        <div key={step} className="grid grid-cols-1 gap-5">
          <div className="flex items-start justify-between gap-2">
            <div>
              <h1 ref={heading} tabIndex={-1} className="type-h1 outline-none">
                {t(`steps.${name}.question`)}
              </h1>
              <p className="mt-2 text-text-3 sm:text-base">{t(`steps.${name}.lead`)}</p>
            </div>
            <StartOver />
          </div>
          <Body draft={draft} errorOf={(field) => errorAt(failure, field)} slots={account?.slots} />
          {failure && !failure.quote && !Object.keys(failure.fields).some(Boolean) && (
            <Notice tone="danger">{failure.message}</Notice>
          )}
        </div>
        <Preview draft={draft} />
      </div>
      <div className="sticky action-bar -mx-gutter flex items-center gap-2 border-t px-gutter py-3">
        <DraftStatus className="mr-auto max-sm:hidden" />
        {step > 1 && (
          <Button type="submit" name="goto" value={step - 1} size="lg">
            {t('back')}
          </Button>
        )}
        <Button
          type="submit"
          {...forward}
          variant="red"
          size="lg"
          pending={pending}
          className="group-has-[[value=adventurer]:checked]/wizard:hidden max-sm:flex-1 sm:min-w-84"
        >
          {next
            ? t('next', { step: t(`steps.${next.name}.name`) })
            : t(account ? 'characters:createAction' : 'signInToCreate')}
          {!next && account && (
            <QuoteLabel quote={account.quotes[draft.mode === 'expert' ? 'trpg' : 'normal']} />
          )}
        </Button>
        {step === 1 && (
          <Button
            type="submit"
            name="intent"
            value="roll"
            variant="red"
            size="lg"
            icon={Dices}
            pending={pending}
            className="not-group-has-[[value=adventurer]:checked]/wizard:hidden max-sm:flex-1 sm:min-w-84"
          >
            {t('roll.action')}
          </Button>
        )}
      </div>
      {Object.entries(draft).map(
        ([field, value]) =>
          !isAskedOn(step, field) && <input key={field} type="hidden" name={field} value={value} />,
      )}
      <input type="hidden" name="from" value={step} />
      <ScriptMarker />
      <PriceDialog
        failure={failure}
        title={t('confirm', { name: draft.name })}
        pending={pending}
        onCancel={() => toast.info(t('paymentCancelled'))}
      />
    </DraftForm>
  );
}
