import type { ReactElement } from 'react';
import { useHydrated } from './use-hydrated.ts';

/** Tells an action that the page will follow the work live, so it need not wait for the result. */
export function ScriptMarker(): ReactElement | null {
  return useHydrated() ? <input type="hidden" name="live" value="1" /> : null;
}
