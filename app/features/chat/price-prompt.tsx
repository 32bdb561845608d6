import { Fragment, Suspense, useState, type ComponentProps, type ReactElement } from 'react';
import type { PriceDialog } from '#app/features/billing/wallet/price-dialog.tsx';
import { onDemand } from '#app/ui/on-demand.tsx';
import { useHydrated } from '#app/ui/use-hydrated.ts';

const Dialog = onDemand(async () => ({
  default: (await import('#app/features/billing/wallet/price-dialog.tsx')).PriceDialog,
}));

/** Most turns ask for no price, so the chat fetches the dialog only when one first does. */
export function PricePrompt(props: ComponentProps<typeof PriceDialog>): ReactElement | null {
  const hydrated = useHydrated();
  const [wasNeeded, setNeeded] = useState(false);
  if (props.failure?.quote && !wasNeeded) setNeeded(true);
  if (!wasNeeded) return null;
  // With no boundary the server waits for it, so that it is in the page without JavaScript too.
  const Boundary = hydrated ? Suspense : Fragment;
  return (
    <Boundary>
      <Dialog {...props} />
    </Boundary>
  );
}
