import { z } from 'zod';
import { readerChoices, toReaderSettings, type ReaderSettings } from '#domain/novels/reading/settings.ts';
import { day } from '#domain/time.ts';
import type { RequestInfo } from '#server/platform/context.ts';

// Kept for each device, since a phone and a monitor want different sizes.
const cookieName = 'inyeon_reader';

export const readerSettings = z.object({
  mode: z.enum(readerChoices.mode).default('scroll'),
  size: z.enum(readerChoices.size),
  typeface: z.enum(readerChoices.typeface),
  spacing: z.enum(readerChoices.spacing),
  theme: z.enum(readerChoices.theme),
  marks: z.enum(readerChoices.marks),
});

export function settingsOf(request: RequestInfo): ReaderSettings {
  const kept = request.cookie(cookieName);
  try {
    return toReaderSettings(kept ? (JSON.parse(atob(kept)) as Record<string, unknown>) : {});
  } catch {
    return toReaderSettings({});
  }
}

export function setSettings(request: RequestInfo, settings: ReaderSettings): void {
  request.setCookie(cookieName, btoa(JSON.stringify(settings)), 365 * day);
}
