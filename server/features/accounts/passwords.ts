import { hash, verify } from '@node-rs/argon2';
import { textLength } from '#domain/text.ts';
import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

/** argon2id (the library's default algorithm) with OWASP's minimum cost. */
export function hashPassword(password: string): Promise<string> {
  return hash(password, { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

/** An unknown account costs one hash as well, so that timing does not tell which emails have joined. */
export async function passwordMatches(password: string, stored: string | undefined): Promise<boolean> {
  if (stored !== undefined) return verify(stored, password);
  await hashPassword(password);
  return false;
}

export async function passwordFault({ config }: Services, password: string): Promise<AppError | undefined> {
  if (textLength(password) < config.passwordMinLength) {
    return new AppError('accounts.passwordTooShort', {
      field: 'password',
      params: { min: config.passwordMinLength },
    });
  }
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  const isCommon =
    dictionary['passwords-common'].includes(password.toLowerCase()) || new Set(password).size === 1;
  return isCommon ? new AppError('accounts.passwordCommon', { field: 'password' }) : undefined;
}
