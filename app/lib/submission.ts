import { useActionData, useLocation, useNavigation } from '@remix-run/react';
import { useState } from 'react';

/** Like `useActionData`, but kept until the next navigation. Remix drops it at any revalidation, and live events cause those. */
export function useActionResult<Action>(): ReturnType<typeof useActionData<Action>> {
  const data = useActionData<Action>();
  const { key } = useLocation();
  const [kept, keep] = useState({ key, data });
  // The data arrives before the location that it belongs to.
  if (data && (data !== kept.data || key !== kept.key)) keep({ key, data });
  return data ?? (kept.key === key ? kept.data : undefined);
}

/** Whether a form is being posted to this page, counting the load that follows. */
export function useSubmitting(): boolean {
  const { formAction, formMethod } = useNavigation();
  const { pathname } = useLocation();
  return formMethod === 'POST' && formAction?.split('?')[0] === pathname;
}
