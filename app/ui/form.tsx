import { Form as PageForm, type FormProps as PageFormProps } from '@remix-run/react';
import { Fragment, type FormEvent, type ReactElement } from 'react';
import { isOffline } from '#app/lib/connection.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ScriptMarker } from './script-marker.tsx';
import { toast } from './toast.ts';
import type { FormHandle } from './use-form.ts';

export interface FormProps extends Omit<PageFormProps, 'method' | 'onInput'> {
  form: FormHandle;
}

/** The one form that posts. It works without JavaScript, and leaves checking to the server. */
export function Form({ form, onSubmit, onChange, children, ...props }: FormProps): ReactElement {
  const { t } = useTranslation('common');
  const { inPlace } = form.options;
  const Element = inPlace ? form.fetcher.Form : PageForm;

  function submit(event: FormEvent<HTMLFormElement>): void {
    // Another page's action has a script of its own.
    if (props.action && isOffline()) {
      event.preventDefault();
      return toast.error(t('ui.offline'));
    }
    form.onSubmit(event);
    if (!event.defaultPrevented) onSubmit?.(event);
  }

  function change(event: FormEvent<HTMLFormElement>): void {
    form.onInput();
    onChange?.(event);
  }

  return (
    <Element ref={form.ref} method="post" noValidate onSubmit={submit} onChange={change} {...props}>
      {Object.entries(form.hidden).map(([name, value]) => (
        // The server and the browser each make a request id.
        <input key={name} type="hidden" name={name} value={value} suppressHydrationWarning />
      ))}
      {inPlace && <ScriptMarker />}
      <Fragment key={form.round}>{children}</Fragment>
    </Element>
  );
}
