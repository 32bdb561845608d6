import { useLocation } from '@remix-run/react';
import { createContext, useContext, useState, type FormEvent, type ReactElement } from 'react';
import type { FormContent } from '#app/lib/drafts/form-fields.ts';
import { useFormDraft, type DraftOptions, type FormAutosave } from '#app/lib/drafts/use-form-draft.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { DraftNotice } from './draft-notice.tsx';
import { Form, type FormProps } from './form.tsx';
import { Notice } from './notice.tsx';
import { useStore } from './store.ts';

const DraftContext = createContext<FormAutosave | null>(null);

export interface DraftFormProps extends Omit<FormProps, 'name'>, Partial<DraftOptions> {
  /** Does not say that it goes on from a draft. */
  resumesQuietly?: boolean;
}

function Resumed({
  form,
  autosave,
}: Pick<FormProps, 'form'> & { autosave: FormAutosave }): ReactElement | null {
  const { t } = useTranslation('common');
  const { pathname, search } = useLocation();
  const { recovered, noLocalCopy } = useStore(autosave.state);
  const { draft } = form.options;
  const [openedAt] = useState(form.values && !form.failure && draft ? form.round : undefined);
  const [discarded, setDiscarded] = useState<FormContent>();
  if (noLocalCopy && !draft)
    return (
      <Notice tone="warning" className="mb-3">
        {t('draft.onlyHere')}
      </Notice>
    );
  if (discarded && !form.pending)
    return (
      <Notice tone="grey" className="col-span-full mb-3">
        {t('draft.discarded')}{' '}
        <button type="button" className="font-bold underline" onClick={() => takeBack(discarded)}>
          {t('ui.undo')}
        </button>
      </Notice>
    );
  if (discarded) setDiscarded(undefined);
  if (!recovered && openedAt !== form.round) return null;

  function discard(event: FormEvent): void {
    event.preventDefault();
    setDiscarded(autosave.content);
    void autosave.restore({ fields: {} });
  }

  function takeBack(content: FormContent): void {
    setDiscarded(undefined);
    void autosave.restore(content);
  }

  return (
    <Notice tone="grey" className="col-span-full mb-3">
      <form method="post" action="/drafts/discard" onSubmit={discard}>
        <input type="hidden" name="key" value={draft?.key ?? ''} />
        <input type="hidden" name="backTo" value={pathname + search} />
        {t('draft.resumed')}{' '}
        <button type="submit" className="font-bold underline">
          {t('draft.discard')}
        </button>
      </form>
    </Notice>
  );
}

function KeptForm({
  name,
  read,
  prepare,
  resumesQuietly,
  onChange,
  onSubmit,
  children,
  ...props
}: DraftFormProps & DraftOptions): ReactElement {
  const { form } = props;
  const autosave = useFormDraft(form, { name, read, prepare });

  function change(event: FormEvent<HTMLFormElement>): void {
    autosave.changed();
    onChange?.(event);
  }

  function submit(event: FormEvent<HTMLFormElement>): void {
    // Set on the element, since Remix reads the form before React renders again.
    const origin = event.currentTarget.querySelector<HTMLInputElement>('[name=draftOrigin]');
    if (origin) origin.value = JSON.stringify(autosave.post());
    onSubmit?.(event);
  }

  return (
    <DraftContext.Provider value={autosave}>
      <DraftNotice autosave={autosave} className="sticky top-header z-20 mb-3">
        {!resumesQuietly && <Resumed form={form} autosave={autosave} />}
      </DraftNotice>
      {/* Values that the browser put back after a reload would pass for new typing. */}
      <Form autoComplete="off" {...props} onChange={change} onSubmit={submit}>
        <input type="hidden" name="draftOrigin" />
        {form.options.draft && <input type="hidden" name="draftVersion" value={form.options.draft.version} />}
        {children}
      </Form>
    </DraftContext.Provider>
  );
}

/**
 * A form whose text outlives a reload, another page and a lost connection, until its action accepts it.
 * Unless it is given a `name`, its page and its hidden fields tell it from others.
 */
export function DraftForm(props: DraftFormProps): ReactElement {
  const { pathname } = useLocation();
  const { draft, intent, hidden = {} } = props.form.options;
  const name = props.name ?? draft?.key ?? [pathname, intent, ...Object.values(hidden)].join(':');
  return <KeptForm key={name} {...props} name={name} />;
}

function Status({ autosave }: { autosave: FormAutosave }): string | null {
  const { t } = useTranslation('common');
  const { status, problem, isOnServer } = useStore(autosave.state);
  if (status === 'saving') return t('draft.saving');
  return isOnServer && !problem ? t('draft.saved') : null;
}

/** Inside a form with a server draft, says how its saving goes. */
export function DraftStatus({ className }: { className?: string }): ReactElement {
  const autosave = useContext(DraftContext);
  return (
    <p role="status" className={`type-small text-text-3 ${className ?? ''}`}>
      {autosave && <Status autosave={autosave} />}
    </p>
  );
}
