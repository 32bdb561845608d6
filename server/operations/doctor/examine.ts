import { gapsInSettings } from '#server/features/site/index.ts';
import type { Config } from '#server/platform/config.ts';
import { isLoopback } from '#server/platform/payment-settings.ts';
import { examineDatabase } from './database.ts';
import { launchNote, type Finding } from './finding.ts';
import { providerChecks } from './providers.ts';

function* examineAddress({ host, publicUrl, trustProxy, messaging }: Config): Generator<Finding> {
  const subject = 'Address';
  if (publicUrl?.startsWith('https:') && trustProxy === 0) {
    const text =
      'PUBLIC_URL is https, so a proxy stands in front, but TRUST_PROXY is not set: all visitors would share one rate limit.';
    yield { subject, level: 'fault', text };
  } else if (!publicUrl && (messaging.smtp || !isLoopback(host))) {
    const level = messaging.smtp ? 'fault' : 'note';
    yield { subject, level, text: 'Links in mail would name where the server listens. Set PUBLIC_URL.' };
  } else {
    yield { subject, level: 'ok', text: publicUrl ?? 'The site serves this computer alone.' };
  }
}

export async function* examine(config: Config): AsyncGenerator<Finding> {
  yield* examineAddress(config);
  yield* examineDatabase(config);
  for (const pending of providerChecks.map((check) => check(config))) {
    const finding = await pending;
    if (finding) yield finding;
  }
  yield* gapsInSettings(config).map(launchNote);
}
