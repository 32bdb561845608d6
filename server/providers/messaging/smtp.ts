import { createTransport, type Transporter } from 'nodemailer';
import type { Mailer, SmtpSettings } from './types.ts';

const timeoutMs = 20_000;

function connect({ url, from }: SmtpSettings): Transporter {
  const address = new URL(url);
  for (const option of ['connectionTimeout', 'greetingTimeout', 'socketTimeout']) {
    if (!address.searchParams.has(option)) address.searchParams.set(option, String(timeoutMs));
  }
  return createTransport(address.href, { from });
}

/** Connects and signs in, and sends nothing. */
export async function checkSmtp(settings: SmtpSettings): Promise<void> {
  await connect(settings).verify();
}

export function createSmtpMailer(settings: SmtpSettings): Mailer {
  const transport = connect(settings);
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
