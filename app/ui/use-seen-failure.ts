import { useEffect, useRef, type RefObject } from 'react';
import type { Failure } from '#domain/failure.ts';

const shownIn = (scope: ParentNode, selector: string): HTMLElement[] =>
  [...scope.querySelectorAll<HTMLElement>(selector)].filter((element) => element.offsetHeight > 0);

/** Brings a refusal into view, and focuses its first field or else its message. False when the page shows neither. */
function reveal(form: HTMLFormElement, { message, fields }: Failure): boolean {
  const texts = [message, ...Object.values(fields)];
  const [field] = shownIn(form, '[aria-invalid=true]');
  // A page may show the message outside the form, and may have other alerts.
  const alert = [form, form.closest('dialog, main') ?? form]
    .flatMap((scope) => shownIn(scope, '[role=alert]'))
    .find(({ textContent }) => texts.some((text) => textContent.includes(text)));
  // Someone who is still writing, as in a chat, keeps their keyboard. Nor is it taken from another form's faulty field.
  const isWriting = document.activeElement?.matches('textarea, [aria-invalid=true]');
  (field ?? (isWriting ? undefined : alert))?.focus({ preventScroll: true });
  for (const element of [field, alert]) element?.scrollIntoView({ block: 'nearest' });
  return Boolean(field ?? alert);
}

/** A ref for a form. It waits for a submission's end, since Remix scrolls to the top only then. */
export function useSeenFailure(
  failure: Failure | undefined,
  pending: boolean,
  onUnseen: (failure: Failure) => void,
): RefObject<HTMLFormElement> {
  const form = useRef<HTMLFormElement>(null);
  const seen = useRef<Failure>();
  useEffect(() => {
    if (pending || failure === seen.current) return;
    seen.current = failure;
    // A price is asked in a dialog of its own.
    if (failure && !failure.quote && form.current && !reveal(form.current, failure)) onUnseen(failure);
  });
  return form;
}
