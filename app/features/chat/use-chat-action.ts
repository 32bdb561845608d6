import { useFetcher, type FetcherWithComponents } from '@remix-run/react';
import type { Rejection } from '#app/lib/action.server.ts';
import { useActionResult } from '#app/lib/submission.ts';

export interface ChatAction {
  fetcher: FetcherWithComponents<Rejection | null>;
  /** Why this form's last submission was refused, whether it was sent by script or by the browser. */
  rejection: Rejection | undefined;
  pending: boolean;
}

export function useChatAction(intent: string): ChatAction {
  const fetcher = useFetcher<Rejection | null>() as ChatAction['fetcher'];
  const posted = useActionResult<Rejection | null>();
  const ownPost = posted && (posted.values.intent ?? 'send') === intent ? posted : undefined;
  const rejection = fetcher.data === undefined ? ownPost : (fetcher.data ?? undefined);
  return { fetcher, rejection, pending: fetcher.state !== 'idle' };
}
