import { createCookie } from '@remix-run/node';
import { toReaderSettings, type ReaderSettings } from '#domain/reading/settings.ts';
import { day, second } from '#domain/time.ts';

// Kept for each device, since a phone and a monitor want different sizes.
export const settingsCookie = createCookie('inyeon_reader', {
  httpOnly: true,
  sameSite: 'lax',
  path: '/',
  maxAge: (365 * day) / second,
});

export async function settingsOf(request: Request): Promise<ReaderSettings> {
  return toReaderSettings(
    Object(await settingsCookie.parse(request.headers.get('Cookie'))) as Record<string, unknown>,
  );
}
