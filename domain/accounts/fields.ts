import { z } from 'zod';
import { line } from '../schemas.ts';
import { accountLimits } from './limits.ts';

const reservedUsernames = [
  'admin',
  'root',
  'system',
  'api',
  'www',
  'mail',
  'support',
  'help',
  'null',
  'undefined',
];
const forbiddenInDisplayNames = [
  ...['admin', 'system', 'bot', 'support', 'null', 'undefined'],
  ...['관리자', '운영자', '운영진', '어드민', '시스템', '管理者', '管理人', '管理员', '管理員'],
];

/** Folds width, case and separators, so that "Ａd.min" is still "admin". */
function skeleton(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/[._-]/g, '');
}

export const email = line({ max: accountLimits.email.max })
  .toLowerCase()
  .refine((value) => value !== '', 'accounts.emailRequired')
  .refine((value) => z.regexes.email.test(value), 'accounts.emailInvalid');

/** NFC, so that a Korean password typed on a Mac matches the one typed on Windows. */
export const password = z.string().min(1).max(accountLimits.password.max, { abort: true }).normalize('NFC');

export const username = line(accountLimits.username)
  .regex(/^\w*$/, 'accounts.usernameCharacters')
  .refine((value) => !reservedUsernames.includes(value.toLowerCase()), 'accounts.usernameReserved');

export const displayName = line(accountLimits.displayName)
  .regex(/^[\p{L}\p{M}\p{Nd} ._-]*$/u, 'accounts.displayNameCharacters')
  .refine((value) => !/\p{Default_Ignorable_Code_Point}/u.test(value), 'accounts.displayNameCharacters')
  .refine(
    (value) => !forbiddenInDisplayNames.some((word) => skeleton(value).includes(word)),
    'accounts.displayNameForbidden',
  );

/** YYYY-MM-DD. Eight digits, dots and slashes are read too, since the year comes first in all of them. */
export const birthDate = line({ max: 20 })
  .overwrite((value) => {
    const parts =
      /^(\d{4})(\d\d)(\d\d)$/.exec(value) ?? /^(\d{4})[./-] ?(\d\d?)[./-] ?(\d\d?)\.?$/.exec(value);
    return parts
      ? parts
          .slice(1)
          .map((part) => part.padStart(2, '0'))
          .join('-')
      : value;
  })
  .refine((value) => z.regexes.date.test(value), 'accounts.birthDateInvalid');
