import { useEffect, useRef, useState } from 'react';
import { mutate, query } from '#app/lib/call.ts';
import { useRefresh } from '#app/lib/live.ts';
import { useViewer } from '#app/lib/root-data.ts';
import type { FormHandle } from '#app/ui/use-form.ts';
import type { Fields } from '#domain/base/drafts.ts';
import { Autosave, type Server } from './autosave.ts';
import { DeviceDraft } from './device.ts';
import { isBookkeeping, sameFields, typedIn, untouched, type FormContent } from './form-fields.ts';

export type FormAutosave = Autosave<FormContent>;

export interface DraftOptions {
  /** Names what is being written. With no server draft in the form's options, it stays on this device. */
  name: string;
  /** Reads the draft's fields, where they are not just the visible controls. Returning none keeps nothing. */
  read?: (form: HTMLFormElement) => Fields;
  /** Runs before unsaved text is looked for. */
  prepare?: (device: DeviceDraft<FormContent>) => void;
}

function serverOf({ options: { draft } }: FormHandle, userId?: string): Server<FormContent> | undefined {
  if (!draft) return undefined;
  const { key } = draft;
  return {
    opened: draft,
    load: async () => (await query('drafts.get', { key })).data,
    save: ({ fields }, origin) => mutate('drafts.save', { key, userId, fields, ...origin }),
  };
}

/** Ties a form to an autosave for as long as it is on the page. */
export function useFormDraft(form: FormHandle, options: DraftOptions): FormAutosave {
  const userId = useViewer()?.id;
  const refresh = useRefresh();
  const latest = useRef({ form, options });
  latest.current = { form, options };
  // The element is kept after unmounting, for the last save. `written` stands for the controls until they show it.
  const page = useRef<{ element?: HTMLFormElement; pristine?: Fields; written?: Fields; last: Fields }>({
    last: form.options.draft?.fields ?? {},
  }).current;

  const [autosave] = useState(() => {
    function read(): Fields {
      const { element, written, pristine } = page;
      const { stored = {} } = latest.current.form.options;
      if (written || !element) return written ?? page.last;
      if (latest.current.options.read) return latest.current.options.read(element);
      const typed = typedIn(element, stored);
      // What the page has stopped showing is not given up. What was left as it is stored follows later changes.
      const offPage = Object.entries(page.last).filter(([name]) => name in stored && !(name in typed));
      const changed = Object.entries(typed).filter(([name, text]) => text !== typed[`was.${name}`]);
      const isUntouched = pristine
        ? sameFields(typed, pristine)
        : changed.every(([name]) => isBookkeeping(name));
      return isUntouched && offPage.length === 0 ? {} : Object.fromEntries([...offPage, ...changed]);
    }

    const server = serverOf(form, userId);
    return new Autosave<FormContent>(
      new DeviceDraft(`${userId ?? 'guest'}:${options.name}`),
      {
        read: () => ({ fields: (page.last = read()) }),
        write({ fields }) {
          page.written = page.last = fields;
          latest.current.form.show(Object.keys(fields).length > 0 ? fields : undefined);
          page.element?.closest('details')?.setAttribute('open', '');
        },
        isBlank: ({ fields }) => !server && Object.keys(fields).length === 0,
        isSame: (a, b) => sameFields(a.fields, b.fields),
      },
      server,
    );
  });

  const { ref, round, onEnd } = form;
  useEffect(() => {
    const {
      values,
      options: { stored },
    } = latest.current.form;
    page.written = undefined;
    page.element = ref.current ?? undefined;
    if (page.element && !values) page.pristine = typedIn(untouched(page.element), stored);
  }, [page, ref, round]);

  useEffect(() => {
    const { element } = page;
    if (!element) return;
    const hasServer = latest.current.form.options.draft !== undefined;
    const isTypedEarly = !sameFields(typedIn(element), typedIn(untouched(element)));
    if (isTypedEarly) latest.current.form.onInput();
    if (isTypedEarly || (latest.current.form.failure && !hasServer)) autosave.changed();
    latest.current.options.prepare?.(autosave.device);
    onEnd.current = () => {
      const isAccepted = autosave.answered();
      const { draft } = latest.current.form.options;
      if (draft) autosave.follow(draft);
      return isAccepted && !draft;
    };
    const stop = autosave.start();
    return () => {
      stop();
      // The next page has loaded already, and may list this draft.
      if (hasServer && autosave.isUnsaved) void autosave.save().then((saved) => saved && refresh());
    };
  }, [autosave, page, onEnd, refresh]);

  const { draft } = form.options;
  useEffect(() => draft && autosave.follow(draft), [autosave, draft]);
  return autosave;
}
