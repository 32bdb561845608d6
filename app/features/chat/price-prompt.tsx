import { Suspense, useState, type ComponentProps, type ReactElement } from 'react';
import type { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import { onDemand } from '#app/ui/on-demand.tsx';

const Dialog = onDemand(async () => ({
  default: (await import('#app/features/billing/wallet/price-dialog.tsx')).PriceDialog,
}));

/** Most turns ask for no price, so the chat fetches the dialog only when one first does. */
export function PricePrompt(props: ComponentProps<typeof PriceDialog>): ReactElement {
  const [wasNeeded, setNeeded] = useState(false);
  if (props.failure?.quote && !wasNeeded) setNeeded(true);
  return <Suspense>{wasNeeded && <Dialog {...props} />}</Suspense>;
}
