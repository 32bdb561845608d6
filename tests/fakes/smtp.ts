import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export async function startFakeSmtp() {
  const received: { to: string; subject: string; text: string }[] = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, session, done) {
      simpleParser(stream).then(({ subject = '', text = '' }) => {
        received.push({ to: session.envelope.rcptTo[0]!.address, subject, text });
        done();
      }, done);
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    settings: {
      SMTP_URL: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
      MAIL_FROM: 'Inyeon <no-reply@inyeon.example>',
    },
    received,
    /** The newest link to this path that was sent to the address. */
    linkTo: (to: string, path: string) =>
      received
        .filter((mail) => mail.to === to)
        .map(({ text }) => /http\S+/.exec(text)![0])
        .findLast((link) => link.includes(path)),
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
