import { AppError, throwAll, type ErrorDetails } from '#server/platform/errors.ts';
import { minorPhrase } from './rules/minors.ts';
import { bodyPhrase, unclothedPhrase } from './rules/pictures.ts';
import { romanticPhrase } from './rules/romance.ts';
import { selfHarmPhrase } from './rules/self-harm.ts';
import { explicitPhrase, suggestivePhrase } from './rules/sexual.ts';
import { sentences } from './rules/words.ts';

export interface Subject {
  involvesMinor: boolean;
}

/** The rule that a text breaks, and the words that break it. */
export interface Refusal {
  code: `safety.${'explicit' | 'minorSexualised' | 'minorRomance' | 'minorRelationship'}`;
  phrase: string;
  /** Picks a more exact wording of the rule. */
  context?: 'chat' | 'picture';
}

export function refusal(code: Refusal['code'], phrase: string | undefined): Refusal | undefined {
  return phrase === undefined ? undefined : { code, phrase };
}

export function errorOf(found: Refusal | undefined, details: ErrorDetails = {}): AppError | undefined {
  if (!found) return undefined;
  const { code, phrase, context } = found;
  return new AppError(code, { phrase, params: context && { context }, ...details });
}

function sexualPhrase(text: string): string | undefined {
  return explicitPhrase(text) ?? suggestivePhrase(text);
}

/** For a message, or for prose. */
export function refusalOf(text: string, { involvesMinor }: Subject): Refusal | undefined {
  const phrase = sexualPhrase(text);
  if (phrase === undefined) return undefined;
  if (involvesMinor) return { code: 'safety.minorSexualised', phrase };
  const ofMinor = sentences(text).find((sentence) => minorPhrase(sentence) && sexualPhrase(sentence));
  return ofMinor
    ? refusal('safety.minorSexualised', sexualPhrase(ofMinor))
    : refusal('safety.explicit', explicitPhrase(text));
}

/** For what describes a character. */
export function sheetRefusalOf(text: string, subject: Subject): Refusal | undefined {
  return (
    refusalOf(text, subject) ??
    (subject.involvesMinor ? refusal('safety.minorRomance', romanticPhrase(text)) : undefined)
  );
}

/** For what an image model is given. */
export function pictureRefusalOf(text: string, subject: Subject): Refusal | undefined {
  const found = refusalOf(text, subject);
  if (found) return found;
  const phrase = unclothedPhrase(text) ?? (subject.involvesMinor ? bodyPhrase(text) : undefined);
  if (phrase === undefined) return undefined;
  return {
    code: subject.involvesMinor ? 'safety.minorSexualised' : 'safety.explicit',
    phrase,
    context: 'picture',
  };
}

export function assertTextAllowed(text: string, subject: Subject, field?: string): void {
  const error = errorOf(refusalOf(text, subject), { field });
  if (error) throw error;
}

/** For what steers a chat. A character can turn a romantic message down, but is told to follow these. */
export function assertSteeringAllowed(text: string, subject: Subject, field?: string): void {
  const found = sheetRefusalOf(text, subject);
  throwAll([errorOf(found && { ...found, context: 'chat' }, { field })]);
}

export function suggestsSelfHarm(text: string): boolean {
  return selfHarmPhrase(text) !== undefined;
}
