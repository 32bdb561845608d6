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
