import { useFetcher } from '@remix-run/react';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { ScriptMarker } from '#app/ui/script-marker.tsx';
import { toast } from '#app/ui/toast.ts';

interface IntentFormProps {
  intent: string;
  /** The route that it is in, unless given. */
  action?: string;
  fields?: Record<string, string>;
  className?: string;
  children: ReactNode;
}

/** A form of buttons alone, which changes something in place. A refusal is shown as a toast. */
export function IntentForm({ intent, action, fields, className, children }: IntentFormProps): ReactElement {
  const fetcher = useFetcher<Rejection | null>();
  const failure = fetcher.data?.failure;
  useEffect(() => {
    if (failure) toast.error(failure.message);
  }, [failure]);
  return (
    <fetcher.Form method="post" action={action} preventScrollReset className={className}>
      {Object.entries({ intent, ...fields }).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <ScriptMarker />
      {children}
    </fetcher.Form>
  );
}
