import { useNavigation } from '@remix-run/react';
import type { Rejection } from '#app/lib/action.server.ts';
import { useActionResult } from '#app/lib/submission.ts';

/** The state of one of a page's many forms, known by the values that it always sends. */
export function useFormState(identity: Record<string, string>): { rejection?: Rejection; pending: boolean } {
  const result = useActionResult<Rejection>();
  const { formData } = useNavigation();
  const entries = Object.entries(identity);
  return {
    rejection: entries.every(([name, value]) => result?.values[name] === value) ? result : undefined,
    pending: entries.every(([name, value]) => formData?.get(name) === value),
  };
}
