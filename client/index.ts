import {
  createTRPCClient,
  httpLink,
  httpSubscriptionLink,
  isTRPCClientError,
  splitLink,
  type TRPCClient,
} from '@trpc/client';
import { EventSource } from 'eventsource';
import { asUpload } from '#domain/bodies.ts';
import type { Failure } from '#domain/failure.ts';
import type { Locale } from '#domain/locale.ts';
import type { AppRouter } from '#server/router.ts';

export type { Failure } from '#domain/failure.ts';
export type { Quote } from '#domain/money.ts';
export type { AppRouter, RouterInputs, RouterOutputs } from '#server/router.ts';

export interface ClientOptions {
  /** The site's address, such as `http://127.0.0.1:3000`. */
  url: string;
  /** An API token from the settings page. Without one, the client is a guest. */
  token?: string;
  /** The language of error messages and of what is generated. The account's own by default. */
  locale?: Locale;
}

export type Client = TRPCClient<AppRouter>;

export function createClient({ url, token, locale }: ClientOptions): Client {
  const endpoint = new URL('/api/trpc', url).href;
  const headers = {
    ...(token === undefined ? {} : { authorization: `Bearer ${token}` }),
    ...(locale === undefined ? {} : { 'accept-language': locale }),
  };
  return createTRPCClient<AppRouter>({
    links: [
      () =>
        ({ op, next }) =>
          next({ ...op, input: asUpload(op.input) ?? op.input }),
      splitLink({
        condition: (operation) => operation.type === 'subscription',
        true: httpSubscriptionLink({
          url: endpoint,
          EventSource,
          eventSourceOptions: {
            fetch: (input, init) => fetch(input, { ...init, headers: { ...init.headers, ...headers } }),
          },
        }),
        false: httpLink({ url: endpoint, headers }),
      }),
    ],
  });
}

/** The code, message and any quote of a failed call; undefined when the site could not be reached. */
export function failureOf(error: unknown): Failure | undefined {
  return isTRPCClientError<AppRouter>(error) ? error.data?.failure : undefined;
}
