import { second } from '#domain/time.ts';
import type { Gap } from '#server/features/site/index.ts';
import { within } from '#server/platform/deadline.ts';
import { reasonOf } from '#server/platform/errors.ts';
import { translator } from '#server/platform/i18n.ts';

export interface Finding {
  subject: string;
  /** A note is worth knowing, and is not wrong. */
  level: 'ok' | 'note' | 'fault';
  text: string;
}

interface Trial {
  subject: string;
  works: string;
  /** What to look at when it does not. */
  advice: string;
  run(): Promise<unknown>;
}

export async function attempt({ subject, works, advice, run }: Trial): Promise<Finding> {
  try {
    await within(25 * second, run());
    return { subject, level: 'ok', text: works };
  } catch (error) {
    return { subject, level: 'fault', text: `${reasonOf(error).replace(/\.$/, '')}. ${advice}` };
  }
}

/** In the words of the admin console's list. */
export function launchNote(gap: Gap): Finding {
  const t = translator('en');
  const text = `${t(`launch:gaps.${gap}.title`)}. ${t(`launch:gaps.${gap}.fix`)}`;
  return { subject: 'Before launch', level: 'note', text };
}
