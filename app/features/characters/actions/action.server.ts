import { json, redirect, type ActionFunctionArgs } from '@remix-run/node';
import { act, failureOf, field } from '#app/lib/action.server.ts';
import { flashHeaders, redirectWithFlash, redirectWithUndo } from '#app/lib/flash.server.ts';
import { loginRedirect, safeRedirectPath } from '#app/lib/session.server.ts';
import { explained } from './explain.server.ts';
import { intents, type Intent, type Outcome } from './intents.server.ts';

/** The form of each of these is gone once it has succeeded, so it could not move on by itself. */
const redirecting = ['delete', 'save', 'translate'];

const explainedIntents = [
  'visibility',
  'vary',
  'delete',
  'favourites',
  'update',
  'regenerate',
  'draw',
  'confirm',
  'apply',
  'deselect',
  'save',
] as const satisfies Intent[];

/** Answers every `CharacterForm`: with data for a scripted page, and otherwise with a redirect. */
export function characterAction(args: ActionFunctionArgs): Promise<Response> {
  return act(args.request, (form) => actOnCharacter(args, form));
}

/** For a route that has forms of other kinds too. */
export async function actOnCharacter(
  { request, context }: ActionFunctionArgs,
  form: FormData,
): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const intent = field(form, 'intent');
  if (!Object.hasOwn(intents, intent))
    throw json({ message: context.t('server:errors.badRequest') }, { status: 400 });
  function run(): Promise<Outcome> {
    const work = intents[intent as Intent](context, field(form, 'id'), form);
    const known = explainedIntents.find((name) => name === intent);
    return known ? explained(work, context.t(`server:failed.${known}`)) : work;
  }
  if (form.has('live') && !redirecting.includes(intent)) {
    const outcome = await run();
    const { message, undoId, ...rest } = outcome;
    if (!message || !undoId) return json(outcome);
    return json(rest, { headers: flashHeaders({ kind: 'success', message, undoId }) });
  }
  try {
    const { message, goTo, undoId } = await run();
    const next = safeRedirectPath(goTo ?? field(form, 'doneTo'), pathname + search);
    if (message && undoId) return redirectWithUndo(next, message, { undoId });
    return message ? redirectWithFlash(next, message) : redirect(next, 303);
  } catch (error) {
    if (form.has('showsFailure')) throw error;
    const failure = failureOf(error);
    return failure.status === 401
      ? loginRedirect(request)
      : redirectWithFlash(pathname + search, failure.message, 'error');
  }
}
