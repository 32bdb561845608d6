import { Form } from '@remix-run/react';
import { Sparkles } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { PriceDialog } from '#app/features/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/wallet/quote-label.tsx';
import { useFocusOnFailure, useSubmitting } from '#app/lib/submission.ts';
import { Button } from '#app/ui/button.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import type { Failure } from '#domain/failure.ts';
import type { Quote } from '#domain/money.ts';

export interface Offer {
  quote: Quote;
  requestId: string;
}

interface PaidFormProps {
  offer: Offer;
  failure: Failure | undefined;
  submit: string;
  /** The question that the price is confirmed under. */
  question: string;
  children: ReactNode;
}

/** A form that starts a generation. Needs the `wallet` texts. */
export function PaidForm({ offer, failure, submit, question, children }: PaidFormProps): ReactElement {
  // The page's data is loaded again at every live event, and a repeat must carry the first id.
  const [requestId] = useState(offer.requestId);
  const pending = useSubmitting();
  return (
    <Form
      ref={useFocusOnFailure(failure)}
      method="post"
      noValidate
      preventScrollReset
      className="grid grid-cols-1 gap-6"
    >
      <input
        type="hidden"
        name="requestId"
        value={failure?.code === 'wallet.requestReused' ? offer.requestId : requestId}
      />
      {children}
      {!failure?.quote && <FormError failure={failure} />}
      <Button type="submit" variant="ai" size="lg" icon={Sparkles} pending={pending}>
        {submit}
        <QuoteLabel quote={offer.quote} />
      </Button>
      <PriceDialog failure={failure} title={question} pending={pending} />
    </Form>
  );
}
