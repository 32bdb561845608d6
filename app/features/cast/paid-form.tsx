import { Form } from '@remix-run/react';
import { Sparkles } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { PriceDialog } from '#app/features/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/wallet/quote-label.tsx';
import { Button } from '#app/ui/button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import type { Quote } from '#domain/money.ts';
import { useFormState } from './use-form-state.ts';

interface PaidFormProps {
  /** Sent along unseen, with the `intent` among them. */
  identity: Record<string, string>;
  requestId: string;
  quote: Quote;
  label: string;
  /** The title of the price's confirmation. */
  confirm: string;
  children?: ReactNode;
}

/** One priced button that sets the AI to work. */
export function PaidForm({
  identity,
  requestId,
  quote,
  label,
  confirm,
  children,
}: PaidFormProps): ReactElement {
  const { rejection, pending } = useFormState(identity);
  const failure = rejection?.failure;
  return (
    <Form method="post" preventScrollReset className="grid gap-3">
      {Object.entries({ ...identity, requestId }).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
      {failure && !failure.quote && <Notice tone="danger">{failure.message}</Notice>}
      <Button type="submit" variant="ai" icon={Sparkles} pending={pending}>
        {label}
        <QuoteLabel quote={quote} />
      </Button>
      <PriceDialog failure={failure} title={confirm} pending={pending} />
    </Form>
  );
}
