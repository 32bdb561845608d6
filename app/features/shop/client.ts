import { createTRPCClient, httpLink, isTRPCClientError } from '@trpc/client';
import type { AppRouter } from '#server/router.ts';

/** For the few steps that are not forms: a dialog's contents, and the secrets that Stripe's script needs. */
export const client = createTRPCClient<AppRouter>({ links: [httpLink({ url: '/api/trpc' })] });

/** The server's own words, when it answered at all. */
export function messageOf(error: unknown): string | undefined {
  return isTRPCClientError<AppRouter>(error) ? error.data?.failure.message : undefined;
}
