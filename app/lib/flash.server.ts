import { redirect, type TypedResponse } from '@remix-run/node';
import { parse, serialize } from 'cookie';
import { z } from 'zod';
import type { ToastKind, ToastMessage } from '#app/ui/toast.ts';
import { flashCookie } from './flash.ts';

// Not HttpOnly, since the page's script reads it.
const cookieOf = (flashes: ToastMessage[]): string =>
  serialize(flashCookie, JSON.stringify(flashes), {
    sameSite: 'lax',
    path: '/',
    maxAge: flashes.length > 0 ? 60 : 0,
  });

const waiting = z.array(
  z.object({
    kind: z.enum(['success', 'info', 'error']),
    message: z.string(),
    undoId: z.string().optional(),
  }),
);

function waitingIn({ headers }: Request): ToastMessage[] {
  try {
    return waiting.parse(JSON.parse(parse(headers.get('Cookie') ?? '')[flashCookie] ?? '[]'));
  } catch {
    return [];
  }
}

/** For an answer that stays on its page. The toast is shown once the page has read its data again. */
export function flashHeaders(flash: ToastMessage): HeadersInit {
  return { 'Set-Cookie': cookieOf([flash]) };
}

/** The message is shown on the next page, as a toast. */
export function redirectWithFlash(
  path: string,
  message: string,
  kind: ToastKind = 'success',
): TypedResponse<never> {
  return redirect(path, { status: 303, headers: flashHeaders({ kind, message }) });
}

/** The same after a deletion, with a button that takes it back. */
export function redirectWithUndo(
  path: string,
  message: string,
  { undoId }: Pick<ToastMessage, 'undoId'>,
): TypedResponse<never> {
  return redirect(path, { status: 303, headers: flashHeaders({ kind: 'info', message, undoId }) });
}

/** A whole page renders the messages and clears the cookie. A data request leaves them in it, for `useFlashes`. */
export function deliverFlashes(
  request: Request,
  added: ToastMessage[],
): { flashes: ToastMessage[]; headers: HeadersInit } {
  const earlier = waitingIn(request);
  const flashes = [...earlier, ...added];
  if (!request.headers.get('Accept')?.includes('text/html'))
    return {
      flashes: [],
      headers: added.length > 0 ? { 'Set-Cookie': cookieOf(flashes) } : {},
    };
  const headers = { 'Set-Cookie': cookieOf([]) };
  return { flashes, headers: earlier.length > 0 ? headers : {} };
}
