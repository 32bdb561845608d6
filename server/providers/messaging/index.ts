import { createOutbox, type Outbox } from './outbox.ts';
import { createPushSender } from './push.ts';
import type { Mailer, PushSender, SmsSender, SmtpSettings, SolapiSettings } from './types.ts';

export interface MessagingSettings {
  outboxFolder: string;
  smtp: SmtpSettings | undefined;
  solapi: SolapiSettings | undefined;
  pushBaseUrl: string | undefined;
}

export interface Messaging {
  mail: Mailer;
  sms: SmsSender;
  push: PushSender;
  outbox: Outbox;
}

export async function createMessaging(
  { outboxFolder, smtp, solapi, pushBaseUrl }: MessagingSettings,
  now: () => Date,
): Promise<Messaging> {
  const outbox = createOutbox(outboxFolder, now);
  return {
    outbox,
    push: createPushSender(pushBaseUrl),
    mail: smtp ? (await import('./smtp.ts')).createSmtpMailer(smtp) : { name: 'outbox', send: outbox.put },
    sms: solapi
      ? (await import('./solapi.ts')).createSolapiSender(solapi, now)
      : { name: 'outbox', send: (to, text) => outbox.put({ to, subject: 'SMS', text }) },
  };
}
