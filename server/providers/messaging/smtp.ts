import { createTransport } from 'nodemailer';
import type { Mailer, SmtpSettings } from './types.ts';

const timeoutMs = 20_000;

export function createSmtpMailer({ url, from }: SmtpSettings): Mailer {
  const address = new URL(url);
  for (const option of ['connectionTimeout', 'greetingTimeout', 'socketTimeout']) {
    if (!address.searchParams.has(option)) address.searchParams.set(option, String(timeoutMs));
  }
  const transport = createTransport(address.href, { from });
  return {
    name: 'smtp',
    async send(mail) {
      // A server's refusal quotes the address, which must stay out of the log.
      await transport.sendMail(mail).catch((error: NodeJS.ErrnoException) => {
        throw new Error(`The mail server did not take the message (${error.code ?? 'unknown'})`);
      });
    },
  };
}
