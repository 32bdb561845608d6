import { v4 as newId } from 'uuid';
import type { Fields } from '#domain/base/drafts.ts';
import { withStorage, type DeviceDraft } from './device.ts';
import type { FormContent } from './form-fields.ts';

/** Release 0.1.0 kept the wizard and a chat's message in session storage. This moves such an entry to the device's drafts. */
export function adoptTabDraft(
  name: string,
  parse: (stored: string) => Fields,
  device: DeviceDraft<FormContent>,
  baseVersion = 0,
): void {
  withStorage(() => {
    const stored = sessionStorage.getItem(name);
    if (stored && device.keep({ fields: parse(stored) }, baseVersion, { id: newId(), sequence: 1 }))
      sessionStorage.removeItem(name);
  });
}
