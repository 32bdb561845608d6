import { Sparkles } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import { Button } from '#app/ui/button.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { useForm, type FieldOf } from '#app/ui/use-form.ts';
import type { Quote } from '#domain/money.ts';

interface PaidFormProps {
  /** Sent along unseen, with the `intent` among them. */
  identity: Record<string, string>;
  quote: Quote;
  label: string;
  /** The title of the price's confirmation. */
  confirm: string;
  children?: (field: FieldOf) => ReactNode;
}

/** One priced button that sets the AI to work. */
export function PaidForm({ identity, quote, label, confirm, children }: PaidFormProps): ReactElement {
  const form = useForm({ hidden: identity, once: true });
  const { failure, pending } = form;
  return (
    <Form form={form} preventScrollReset className="grid gap-3">
      {children?.(form.field)}
      {failure && !failure.quote && <Notice tone="danger">{failure.message}</Notice>}
      <Button type="submit" variant="ai" icon={Sparkles} pending={pending}>
        {label}
        <QuoteLabel quote={quote} />
      </Button>
      <PriceDialog failure={failure} title={confirm} pending={pending} />
    </Form>
  );
}
