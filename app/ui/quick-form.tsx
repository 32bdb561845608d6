import type { ReactElement, ReactNode } from 'react';
import { Form, type FormProps } from './form.tsx';
import { useForm, type FormHandle, type FormOptions } from './use-form.ts';

interface QuickFormProps
  extends Pick<FormProps, 'id' | 'action' | 'className'>, Pick<FormOptions, 'intent' | 'hidden'> {
  children?: ReactNode | ((form: FormHandle) => ReactNode);
}

/** A change that takes one press and stays on the page, such as a like. A refusal is shown as a toast. */
export function QuickForm({ intent, hidden, children, ...props }: QuickFormProps): ReactElement {
  const form = useForm({ intent, hidden, inPlace: true, toastsFailure: true });
  return (
    <Form form={form} preventScrollReset {...props}>
      {typeof children === 'function' ? children(form) : children}
    </Form>
  );
}

interface Toggle {
  on: boolean;
  count: number;
}

interface ToggleFormProps extends Omit<QuickFormProps, 'children'>, Toggle {
  children: (expected: Toggle) => ReactNode;
}

/** Submits `on`, and takes a press for granted while it is on its way. */
export function ToggleForm({ on, count, children, ...props }: ToggleFormProps): ReactElement {
  return (
    <QuickForm {...props}>
      {({ sending }) => {
        const expected = sending ? sending.get('on') === 'true' : on;
        return (
          <>
            <input type="hidden" name="on" value={String(!expected)} />
            {children({ on: expected, count: count + Number(expected) - Number(on) })}
          </>
        );
      }}
    </QuickForm>
  );
}
