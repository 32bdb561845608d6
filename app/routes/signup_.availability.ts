import { json, redirect, type ActionFunctionArgs } from '@remix-run/node';
import type { UniqueField } from '#app/features/accounts/use-availability.ts';
import { act, field } from '#app/lib/action.server.ts';

export function loader(): Response {
  return redirect('/signup');
}

export function action({ request, context }: ActionFunctionArgs): Promise<Response> {
  return act(request, async (form) => {
    // The procedure refuses any other field name.
    const input = { field: field(form, 'field') as UniqueField, value: field(form, 'value') };
    return json(await context.api.accounts.checkAvailability(input));
  });
}
