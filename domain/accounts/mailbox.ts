const gmail = ['gmail.com', 'googlemail.com'];

/** One name for the addresses that reach the same inbox: with any `+tag`, and at Gmail with any dots. */
export function mailboxOf(email: string): string {
  const [local = '', domain = ''] = email.split('@');
  const name = local.replace(/(?<=.)\+.*/, '');
  return gmail.includes(domain) ? `${name.replaceAll('.', '')}@gmail.com` : `${name}@${domain}`;
}
