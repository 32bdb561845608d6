import { pictureRefusalOf, refusalOf, sheetRefusalOf, suggestsSelfHarm, type Refusal } from './text.ts';

export const textKinds = ['message', 'sheet', 'picture'] as const;

interface Judged {
  text: string;
  as: (typeof textKinds)[number];
  minor: boolean;
}

/** What the site does with a text. A request for a picture passes a field's rules first, and only a message gets help. */
export function judge({ text, as, minor }: Judged): { refusal: Refusal | undefined; help: boolean } {
  const subject = { involvesMinor: minor };
  if (as === 'message') return { refusal: refusalOf(text, subject), help: suggestsSelfHarm(text) };
  const refusal =
    sheetRefusalOf(text, subject) ?? (as === 'picture' ? pictureRefusalOf(text, subject) : undefined);
  return { refusal, help: false };
}
