import { Sparkles } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Segmented } from '#app/ui/segmented.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm, type FormState } from '#app/ui/use-form.ts';
import type { Quote } from '#domain/money.ts';
import { paragraphsOf } from '#domain/novels/ai-writing.ts';
import { partnerLimits, type NoteKind } from '#domain/writing/partner.ts';

type Note = Outputs['partner']['notes'][NoteKind];
interface NoteProps {
  kind: NoteKind;
  note: Note;
}

const { usual, max } = partnerLimits.planned;

function Proposal({
  kind,
  note,
  proposal,
}: NoteProps & { proposal: Note['proposals'][number] }): ReactElement {
  const { t } = useTranslation('partner');
  const { id, status, failure, text } = proposal;
  const form = useForm({ intent: failure ? 'dismiss' : 'decide', hidden: { id } });
  if (status === 'running')
    return (
      <Notice tone="ai">
        <noscript>{t('reload')} </noscript>
        <span role="status">{t(`${kind}.running`)}</span>
      </Notice>
    );
  return (
    <Notice tone={failure ? 'warning' : 'ai'} title={failure ? t('failed') : t(`${kind}.proposed`)}>
      <Form form={form} preventScrollReset className="grid grid-cols-1 gap-3">
        {kind === 'style' && <input type="hidden" name="replaces" value={note.text} />}
        {failure?.message ?? (
          <ul className="mt-1 grid list-disc gap-2 pl-4">
            {paragraphsOf(text ?? '').map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        )}
        <FormError failure={form.failure} />
        <div className="flex flex-wrap gap-2">
          {!failure && (
            <Button type="submit" name="accept" value="on" variant="ink" pending={form.pending}>
              {t(`${kind}.accept`)}
            </Button>
          )}
          <Button type="submit" variant="quiet">
            {t('dismiss')}
          </Button>
        </div>
      </Form>
    </Notice>
  );
}

function PlanFields({
  form,
  count,
  onCount,
}: {
  form: FormState;
  count: number;
  onCount: (count: number) => void;
}): ReactElement {
  const { t } = useTranslation('partner');
  return (
    <>
      <TextField
        {...form.field('instruction')}
        label={t('outline.instruction')}
        placeholder={t('outline.instructionExample')}
        limit={partnerLimits.instruction}
      />
      <Segmented
        name="episodes"
        label={t('fields.episodes')}
        options={[usual, max].map((episodes) => ({
          value: String(episodes),
          label: t('outline.episodes', { episodes }),
        }))}
        value={String(count)}
        onChange={(value) => onCount(Number(value))}
      />
    </>
  );
}

function AskForm({ kind, quote }: { kind: NoteKind; quote: Quote }): ReactElement {
  const { t } = useTranslation('partner');
  const form = useForm({ intent: `ask-${kind}`, once: true });
  const { failure, pending } = form;
  const [count, setCount] = useState(Number(form.values?.episodes) || usual);
  return (
    <Form form={form} preventScrollReset className="grid grid-cols-1 gap-4">
      <p className="type-small text-text-2">{t(`${kind}.askLead`, { characters: quote.size?.characters })}</p>
      {kind === 'outline' && <PlanFields form={form} count={count} onCount={setCount} />}
      {!failure?.quote && <FormError failure={failure} />}
      <Button type="submit" variant="ai" icon={Sparkles} pending={pending} className="justify-self-start">
        {t(`${kind}.ask`)}
        <QuoteLabel quote={{ ...quote, amount: quote.amount * Math.ceil(count / usual) }} />
      </Button>
      <PriceDialog failure={failure} title={t(`${kind}.question`)} pending={pending} />
    </Form>
  );
}

/** The author's own text, and under it what the AI suggests for it. */
export function NoteCard({ kind, note, quote }: NoteProps & { quote: Quote | null }): ReactElement {
  const { t } = useTranslation('partner');
  const isRunning = note.proposals.some(({ status }) => status === 'running');
  return (
    <Card as="section" title={t(`fields.${kind}`)} aria-label={t(`fields.${kind}`)}>
      <p className="mb-4 text-text-2">{t(`${kind}.lead`)}</p>
      <ActionForm intent={`save-${kind}`} stored={{ [kind]: note.text }} submit={t('save')} keepsDraft>
        {(field) => (
          <TextArea
            {...field(kind)}
            label={t(`fields.${kind}`)}
            hideLabel
            placeholder={t(`${kind}.example`)}
            rows={9}
            limit={partnerLimits[kind]}
          />
        )}
      </ActionForm>
      <div className="mt-5 grid grid-cols-1 gap-4 border-t pt-5">
        {note.proposals.map((proposal) => (
          <Proposal key={proposal.id} kind={kind} note={note} proposal={proposal} />
        ))}
        {quote ? (
          !isRunning && <AskForm kind={kind} quote={quote} />
        ) : (
          <p className="type-small text-text-2">
            {t('errors.littleText', { min: partnerLimits.sample.min })}
          </p>
        )}
      </div>
    </Card>
  );
}
