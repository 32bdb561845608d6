import { createOutbox, type Outbox } from './outbox.ts';
import type { Mailer, SmsSender, SmtpSettings, SolapiSettings } from './types.ts';

export interface MessagingSettings {
  outboxFolder: string;
  smtp: SmtpSettings | undefined;
  solapi: SolapiSettings | undefined;
}

export interface Messaging {
  mail: Mailer;
  sms: SmsSender;
  outbox: Outbox;
}

export async function createMessaging(
  { outboxFolder, smtp, solapi }: MessagingSettings,
  now: () => Date,
): Promise<Messaging> {
  const outbox = createOutbox(outboxFolder, now);
  return {
    outbox,
    mail: smtp ? (await import('./smtp.ts')).createSmtpMailer(smtp) : { name: 'outbox', send: outbox.put },
    sms: solapi
      ? (await import('./solapi.ts')).createSolapiSender(solapi, now)
      : { name: 'outbox', send: (to, text) => outbox.put({ to, subject: 'SMS', text }) },
  };
}
