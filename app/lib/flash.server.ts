import { randomUUID } from 'node:crypto';
import { createCookie, redirect, type TypedResponse } from '@remix-run/node';

/** A message for the next page, shown as a toast. */
export interface Flash {
  id: string;
  kind: 'success' | 'info' | 'error';
  message: string;
}

const cookie = createCookie('inyeon_flash', { httpOnly: true, sameSite: 'lax', path: '/', maxAge: 60 });

export async function redirectWithFlash(
  path: string,
  message: string,
  kind: Flash['kind'] = 'success',
): Promise<TypedResponse<never>> {
  const flash: Flash = { id: randomUUID(), kind, message };
  return redirect(path, { status: 303, headers: { 'Set-Cookie': await cookie.serialize(flash) } });
}

/** The waiting message, with the headers that keep it from being shown twice. */
export async function takeFlash(request: Request): Promise<{ flash: Flash | null; headers: HeadersInit }> {
  const flash = (await cookie.parse(request.headers.get('Cookie'))) as Partial<Flash> | null;
  if (typeof flash?.message !== 'string') return { flash: null, headers: {} };
  return { flash: flash as Flash, headers: { 'Set-Cookie': await cookie.serialize('', { maxAge: 0 }) } };
}
