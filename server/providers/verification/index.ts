import type { VerificationProvider, VerificationSettings } from './types.ts';

/** It believes what is typed, and knows a person by their number and birth date. */
const mock: VerificationProvider = {
  window: { provider: 'mock' },
  read: (_id, typed) =>
    Promise.resolve(
      typed ? { ...typed, method: 'mock', ci: `mock ${typed.phone} ${typed.birthDate}` } : null,
    ),
};

/** Null leaves identity checks to admins. PortOne's SDK is loaded only when it is used. */
export async function createVerificationProvider(
  settings: VerificationSettings,
): Promise<VerificationProvider | null> {
  if (settings.provider === 'portone') return (await import('./portone.ts')).createPortOne(settings);
  return settings.provider === 'mock' ? mock : null;
}
