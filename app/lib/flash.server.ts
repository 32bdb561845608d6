import { createCookie, redirect, type TypedResponse } from '@remix-run/node';
import { z } from 'zod';
import type { ToastKind, ToastMessage } from '#app/ui/toast.ts';
import { flashCookie } from './flash.ts';

// Not HttpOnly, since the page's script reads it.
const cookie = createCookie(flashCookie, { sameSite: 'lax', path: '/', maxAge: 60 });
const waiting = z.array(
  z.object({
    kind: z.enum(['success', 'info', 'error']),
    message: z.string(),
    undoId: z.string().optional(),
  }),
);

/** For an answer that stays on its page. The toast is shown once the page has read its data again. */
export async function flashHeaders(flash: ToastMessage): Promise<HeadersInit> {
  return { 'Set-Cookie': await cookie.serialize([flash]) };
}

/** The message is shown on the next page, as a toast. */
export async function redirectWithFlash(
  path: string,
  message: string,
  kind: ToastKind = 'success',
): Promise<TypedResponse<never>> {
  return redirect(path, { status: 303, headers: await flashHeaders({ kind, message }) });
}

/** The same after a deletion, with a button that takes it back. */
export async function redirectWithUndo(
  path: string,
  message: string,
  { undoId }: Pick<ToastMessage, 'undoId'>,
): Promise<TypedResponse<never>> {
  return redirect(path, { status: 303, headers: await flashHeaders({ kind: 'info', message, undoId }) });
}

/** A whole page renders the messages and clears the cookie. A data request leaves them in it, for `useFlashes`. */
export async function deliverFlashes(
  request: Request,
  added: ToastMessage[],
): Promise<{ flashes: ToastMessage[]; headers: HeadersInit }> {
  const earlier = waiting.safeParse(await cookie.parse(request.headers.get('Cookie'))).data ?? [];
  const flashes = [...earlier, ...added];
  if (!request.headers.get('Accept')?.includes('text/html'))
    return {
      flashes: [],
      headers: added.length > 0 ? { 'Set-Cookie': await cookie.serialize(flashes) } : {},
    };
  const headers = { 'Set-Cookie': await cookie.serialize('', { maxAge: 0 }) };
  return { flashes, headers: earlier.length > 0 ? headers : {} };
}
