import { createClock } from '#server/platform/clock.ts';
import { loadConfig } from '#server/platform/config.ts';
import { createOutbox } from '#server/providers/messaging/outbox.ts';

const shown = 20;

export async function printOutbox(): Promise<void> {
  const config = loadConfig();
  const messages = await createOutbox(config.messaging.outboxFolder, createClock(config.timeZone).now).read();
  if (messages.length === 0) console.log('The outbox is empty.');
  for (const { sentAt, to, subject, text } of messages.slice(-shown))
    console.log(`${sentAt}  ${to}  ${subject}\n${text}\n`);
}
