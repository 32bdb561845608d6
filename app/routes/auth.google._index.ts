import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { googleRefusal } from '#app/features/accounts/google.server.ts';
import { destination } from '#app/features/accounts/guests.server.ts';

export function loader({ request, context }: LoaderFunctionArgs): Promise<Response> {
  return context.api.accounts.startGoogle({ redirectTo: destination(request) }).then(
    ({ url }) => redirect(url),
    (error: unknown) => googleRefusal(context, error),
  );
}
