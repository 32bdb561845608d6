import { AppError } from '#server/platform/errors.ts';
import { isExplicit, isSuggestive, mentionsMinor } from './rules/sexual.ts';

interface Subject {
  involvesMinor: boolean;
}

/** Each piece keeps its closing mark, so that joining them gives the text back. */
export function sentences(text: string): string[] {
  return text.split(/(?<=[.!?] |[。！？\n])/u);
}

function isSexual(text: string): boolean {
  return isExplicit(text) || isSuggestive(text);
}

export function refusalOf(
  text: string,
  { involvesMinor }: Subject,
): 'safety.minorSexualised' | 'safety.explicit' | undefined {
  if (!isSexual(text)) return undefined;
  if (involvesMinor || sentences(text).some((sentence) => mentionsMinor(sentence) && isSexual(sentence))) {
    return 'safety.minorSexualised';
  }
  return isExplicit(text) ? 'safety.explicit' : undefined;
}

export function assertTextAllowed(text: string, subject: Subject): void {
  const refusal = refusalOf(text, subject);
  if (refusal) throw new AppError(refusal);
}
