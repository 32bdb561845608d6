export interface Mail {
  to: string;
  subject: string;
  text: string;
}

export interface Mailer {
  name: 'smtp' | 'outbox';
  send(mail: Mail): Promise<void>;
}

export interface SmsSender {
  name: 'solapi' | 'outbox';
  /** `to` is in E.164 form, such as +821012345678. */
  send(to: string, text: string): Promise<void>;
}

export interface SmtpSettings {
  url: string;
  from: string;
}

export interface SolapiSettings {
  apiKey: string;
  apiSecret: string;
  sender: string;
  baseUrl: string;
}

export interface PushAddress {
  endpoint: string;
  p256dh: string;
  auth: string;
}

export interface PushSender {
  /** Whether the address is a browser maker's push service. */
  isKnown(endpoint: string): boolean;
  publicKeyOf(privateKey: Buffer): string;
  /** `gone` means that the browser has given up its subscription, and `later` that another try may work. */
  send(
    to: PushAddress,
    payload: object,
    from: { privateKey: Buffer; origin: string },
  ): Promise<'sent' | 'gone' | 'later' | 'refused'>;
}
