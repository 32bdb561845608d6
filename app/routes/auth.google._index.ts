import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { destination } from '#app/features/accounts/guests.server.ts';
import { googleRefusal } from '#app/features/accounts/sign-up.server.ts';

export function loader({ request, context }: LoaderFunctionArgs): Promise<Response> {
  return context.api.accounts.startGoogle({ redirectTo: destination(request) }).then(
    ({ url }) => redirect(url),
    (error: unknown) => googleRefusal(context, error),
  );
}
