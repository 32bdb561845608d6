import { json, redirect } from '@remix-run/node';
import { failureOf, field } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { loginRedirect, safeRedirectPath } from '#app/lib/session.server.ts';

/**
 * Answers a `QuickForm`. Without JavaScript it leads back to the page at `anchor`, with a refusal as a flash.
 * A form that posts to another page names its own as `back`, and one that leaves the page when it succeeds has `onward`.
 */
export async function quickly<Result>(
  request: Request,
  form: FormData,
  change: Promise<Result>,
  anchor = '',
  onward?: (result: Result) => string,
): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const page = safeRedirectPath(field(form, 'back'), pathname + search);
  const back = `${page}${anchor && `#${encodeURIComponent(anchor)}`}`;
  try {
    const result = await change;
    if (onward) return redirect(onward(result), 303);
    return form.has('live') ? json({}) : redirect(back, 303);
  } catch (error) {
    const failure = failureOf(error);
    if (failure.status === 401) return loginRedirect(new Request(new URL(page, request.url)));
    return form.has('live')
      ? json({ failure }, failure.status)
      : redirectWithFlash(back, failure.message, 'error');
  }
}
