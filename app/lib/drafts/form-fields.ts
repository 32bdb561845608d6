import { fieldsOf, type Fields } from '#domain/base/drafts.ts';

/** What a form's draft holds. No fields mean that there is nothing to keep. */
export interface FormContent {
  fields: Fields;
}

/** These say what the text was typed against, and which request it was. They are no text themselves. */
export const isBookkeeping = (name: string): boolean => name === 'requestId' || name.startsWith('was.');

export function sameFields(a: Fields, b: Fields): boolean {
  return Object.keys({ ...a, ...b }).every((name) => isBookkeeping(name) || a[name] === b[name]);
}

/** The controls that a person can change. A stored field whose boxes are all unticked is empty, not missing. */
export function typedIn(form: HTMLFormElement, stored: Fields = {}): Fields {
  const controls = [...form.querySelectorAll<HTMLInputElement>('[name]:not(button)')];
  const names = controls
    .filter(({ type, name }) => type !== 'hidden' || isBookkeeping(name))
    .map(({ name }) => name);
  const sent = fieldsOf(new FormData(form));
  return Object.fromEntries(
    names.filter((name) => name in sent || name in stored).map((name) => [name, sent[name] ?? '']),
  );
}

/** The form as it was rendered, whatever has been typed into it since. */
export function untouched(form: HTMLFormElement): HTMLFormElement {
  const copy = form.cloneNode(true) as HTMLFormElement;
  copy.reset();
  return copy;
}
