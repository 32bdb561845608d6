import { useFetcher, type FetcherWithComponents } from '@remix-run/react';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { ScriptMarker } from '#app/ui/script-marker.tsx';
import { toast } from '#app/ui/toast.ts';

type QuickAction = FetcherWithComponents<Partial<Rejection> | undefined>;

/** For a change that takes one press, such as a like. A refusal becomes a toast. */
export function useQuickAction(): QuickAction {
  const fetcher = useFetcher<Partial<Rejection>>();
  const failure = fetcher.data?.failure;
  useEffect(() => {
    if (failure) toast.error(failure.message);
  }, [failure]);
  return fetcher;
}

interface QuickFormProps {
  fetcher: QuickAction;
  fields?: Record<string, string>;
  id?: string;
  className?: string;
  children?: ReactNode;
}

/** Its action answers with `quickly`. */
export function QuickForm({ fetcher, fields = {}, children, ...props }: QuickFormProps): ReactElement {
  return (
    <fetcher.Form method="post" {...props}>
      <ScriptMarker />
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
    </fetcher.Form>
  );
}

/** The state of a toggle that submits `on`, taking a press for granted while it is on its way. */
export function expectedToggle(
  { formData }: QuickAction,
  on: boolean,
  count: number,
): { on: boolean; count: number } {
  const expected = formData ? formData.get('on') === 'true' : on;
  return { on: expected, count: count + Number(expected) - Number(on) };
}
