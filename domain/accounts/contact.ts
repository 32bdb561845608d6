const gmail = ['gmail.com', 'googlemail.com'];

/** One name for the addresses that reach the same inbox: with any `+tag`, and at Gmail with any dots. */
export function mailboxOf(email: string): string {
  const [local = '', domain = ''] = email.split('@');
  const name = local.replace(/(?<=.)\+.*/, '');
  return gmail.includes(domain) ? `${name.replaceAll('.', '')}@gmail.com` : `${name}@${domain}`;
}

const countryPrefixes = ['82', '1', '81', '86', '886', '852', '44', '61', '65'];

/** A number in E.164 form, or undefined. Spaces, hyphens, dots and brackets are as people write them. */
export function normalisePhone(typed: string): string | undefined {
  const compact = typed.normalize('NFKC').replace(/[\s.()\p{Pd}]/gu, '');
  if (/^0\d{10}$/.test(compact)) return `+82${compact.slice(1)}`;
  const digits = compact.replace(/^\+/, '');
  if (!/^[1-9]\d{6,14}$/.test(digits)) return undefined;
  const known =
    digits.length >= 10 &&
    countryPrefixes.some((prefix) => digits.startsWith(prefix) && digits.length - prefix.length >= 7);
  if (!compact.startsWith('+') && !known) return undefined;
  // +82 010… and +82 10… ring the same phone, which must not earn two rewards.
  return `+${digits.replace(/^(82|81|886|44|61)0+/, '$1')}`;
}
