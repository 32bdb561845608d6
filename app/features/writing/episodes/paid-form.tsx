import { Sparkles } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import { Button } from '#app/ui/button.tsx';
import { DraftForm } from '#app/ui/draft-form.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { useForm, type FormState } from '#app/ui/use-form.ts';
import type { Quote } from '#domain/money.ts';

interface PaidFormProps {
  quote: Quote;
  /** Names its draft, where its page shows it for more than one subject. */
  draft?: string;
  submit: string;
  /** The question that the price is confirmed under. */
  question: string;
  children: (form: FormState) => ReactNode;
}

/** A form that starts a generation. Needs the `wallet` texts. */
export function PaidForm({ quote, draft, submit, question, children }: PaidFormProps): ReactElement {
  const form = useForm({ hidden: { form: 'order' }, once: true });
  const { failure, pending } = form;
  return (
    <DraftForm form={form} name={draft} preventScrollReset className="grid grid-cols-1 gap-6">
      {children(form)}
      {!failure?.quote && <FormError failure={failure} />}
      <div className="action-bar grid">
        <Button type="submit" variant="ai" size="lg" icon={Sparkles} pending={pending}>
          {submit}
          <QuoteLabel quote={quote} />
        </Button>
      </div>
      <PriceDialog failure={failure} title={question} pending={pending} />
    </DraftForm>
  );
}
