import { ChevronDown } from 'lucide-react';
import { createContext, useContext, type ReactElement, type ReactNode } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { useForm } from '#app/ui/use-form.ts';

const Refusal = createContext<Rejection | undefined>(undefined);

/** The last refusal, if it was of the editor that this field is in. */
export function useRefusal(): Rejection | undefined {
  return useContext(Refusal);
}

interface EditorProps {
  /** Tells this form from the page's others. Sent as `editor`. */
  name: string;
  title: ReactNode;
  note?: ReactNode;
  /** The id of the row, or one made for a new row or request. Sent as `rowId`. */
  id: string;
  /** Null when there is nothing to do. */
  submit?: string | null;
  open?: boolean;
  children: ReactNode;
}

/** One row of an admin page, which opens into its form. */
export function Editor({ name, title, note, id, submit, open, children }: EditorProps): ReactElement {
  const { t } = useTranslation('billingAdmin');
  const form = useForm();
  const result = useActionResult<Rejection>();
  const refusal = result?.values.editor === name ? result : undefined;
  return (
    <details open={open || refusal ? true : undefined} className="group rounded-card bg-surface shadow-1">
      <summary className="flex min-h-14 cursor-pointer list-none items-center gap-3 rounded-card px-5 py-2">
        <span className="flex min-w-0 flex-1 flex-wrap items-center justify-between gap-x-4">
          <span className="font-semibold">{title}</span>
          <span className="text-sm text-text-2">{note}</span>
        </span>
        <ChevronDown size={18} className="text-text-3 group-open:rotate-180" />
      </summary>
      <Form
        form={form}
        // A date that is half typed would be sent as no date at all.
        noValidate={false}
        preventScrollReset
        className="grid grid-cols-1 gap-4 border-t p-5 sm:grid-cols-2 xl:grid-cols-3"
      >
        <input type="hidden" name="editor" value={name} />
        <input type="hidden" name="rowId" value={id} />
        <Refusal.Provider value={refusal}>{children}</Refusal.Provider>
        <div className="col-span-full grid justify-items-start gap-3">
          <FormError failure={refusal?.failure} />
          {submit !== null && (
            <Button type="submit" variant="ink" pending={form.pending}>
              {submit ?? t('save')}
            </Button>
          )}
        </div>
      </Form>
    </details>
  );
}
