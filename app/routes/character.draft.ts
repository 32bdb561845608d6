import { json, redirect, type ActionFunctionArgs } from '@remix-run/node';
import { draftOf } from '#app/features/creation/steps.ts';
import { act } from '#app/lib/action.server.ts';

export function loader(): Response {
  return redirect('/character/create');
}

export function action({ request, context }: ActionFunctionArgs): Promise<Response> {
  return act(request, async (form) => {
    await context.api.characters.saveDraft(draftOf(form));
    return json({});
  });
}
