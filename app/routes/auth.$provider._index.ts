import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { destination } from '#app/features/accounts/guests.server.ts';
import { providerOf, providerRefusal } from '#app/features/accounts/sign-up.server.ts';

export function loader({ request, params, context }: LoaderFunctionArgs): Promise<Response> {
  return context.api.accounts
    .startSignIn({ provider: providerOf(params), redirectTo: destination(request) })
    .then(
      ({ url }) => redirect(url),
      (error: unknown) => providerRefusal(context, error),
    );
}
